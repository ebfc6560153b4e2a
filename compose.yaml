# `docker compose up` serves plain HTTP on port 8000. For HTTPS, a password or any other ${VARIABLE} below,
# copy .env.example to .env. A variable that is given on the command line is lost at the next upgrade.
name: dicehall

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # rotates by itself

services:
  app:
    <<: *service
    build: .
    init: true
    cap_drop: [ALL]
    depends_on:
      redis:
        condition: service_healthy
    # With a domain, Caddy is the only way in from outside, so its forwarding headers can be trusted.
    ports:
      - "${DICEHALL_DOMAIN:+127.0.0.1:}${DICEHALL_PORT:-8000}:8000"
    environment:
      DICEHALL_REDIS: redis://redis:6379
      DICEHALL_WORKERS: ${DICEHALL_WORKERS:-2}
      DICEHALL_CREATE_PASSWORD: ${DICEHALL_CREATE_PASSWORD:-}
      DICEHALL_PUBLIC_URL: ${DICEHALL_PUBLIC_URL:-${DICEHALL_DOMAIN:+https://$DICEHALL_DOMAIN}}
      DICEHALL_TRUSTED_PROXIES: ${DICEHALL_TRUSTED_PROXIES:-${DICEHALL_DOMAIN:+*}}
      DICEHALL_BOT_DELAY_MS: ${DICEHALL_BOT_DELAY_MS:-}
      DICEHALL_GRACE_SECONDS: ${DICEHALL_GRACE_SECONDS:-}
      DICEHALL_HELLO_SECONDS: ${DICEHALL_HELLO_SECONDS:-}
      DICEHALL_MAX_FRAME_BYTES: ${DICEHALL_MAX_FRAME_BYTES:-}
      DICEHALL_MAX_MESSAGES_PER_SECOND: ${DICEHALL_MAX_MESSAGES_PER_SECOND:-}
      DICEHALL_MAX_SILENT_SOCKETS: ${DICEHALL_MAX_SILENT_SOCKETS:-}
      DICEHALL_MAX_SPECTATORS: ${DICEHALL_MAX_SPECTATORS:-}
      DICEHALL_MAX_ROOMS_PER_HOUR: ${DICEHALL_MAX_ROOMS_PER_HOUR:-}
      DICEHALL_MAX_GUESSES_PER_HOUR: ${DICEHALL_MAX_GUESSES_PER_HOUR:-}
      DICEHALL_MAX_GAMES: ${DICEHALL_MAX_GAMES:-}
      DICEHALL_MAX_SOCKETS: ${DICEHALL_MAX_SOCKETS:-}
      DICEHALL_MAX_SOCKETS_PER_TOKEN: ${DICEHALL_MAX_SOCKETS_PER_TOKEN:-}
      DICEHALL_MAX_STANDING_GAMES: ${DICEHALL_MAX_STANDING_GAMES:-}
      DICEHALL_MAX_STANDING_ROOMS_PER_DAY: ${DICEHALL_MAX_STANDING_ROOMS_PER_DAY:-}
      DICEHALL_MAX_MEGABYTES_PER_DAY: ${DICEHALL_MAX_MEGABYTES_PER_DAY:-}
      DICEHALL_MAX_ROOM_MEGABYTES_PER_HOUR: ${DICEHALL_MAX_ROOM_MEGABYTES_PER_HOUR:-}
      DICEHALL_MAX_BOT_TABLES: ${DICEHALL_MAX_BOT_TABLES:-}
      DICEHALL_NO_RATE_LIMITS: ${DICEHALL_NO_RATE_LIMITS:-}
      DICEHALL_METRICS_PORT: ${DICEHALL_METRICS_PORT:-} # never published: for other containers only
      DICEHALL_METRICS_HOST: 0.0.0.0
    ulimits:
      nofile: 65536 # one for each socket

  redis:
    <<: *service
    image: redis:7-alpine
    # Every move is on disk before anyone sees it. When full, Redis refuses moves and forgets no room.
    command: >-
      redis-server --appendonly yes --appendfsync always --save ""
      --maxmemory ${DICEHALL_REDIS_MEMORY:-1gb} --maxmemory-policy noeviction
    volumes:
      - rooms:/data
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 2s
      start_period: 2m # to replay a large append-only file

  caddy:
    <<: *service
    profiles: [https]
    image: caddy:2-alpine
    depends_on: [app]
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DICEHALL_DOMAIN: ${DICEHALL_DOMAIN:-localhost}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  rooms:
  certificates:
