# compose.yaml with a Redis Cluster in place of the one Redis: three primaries, with a replica each.
# Choose it in .env, as .env.example shows. It has its own volumes, so it starts with no rooms.
name: dicehall

x-node: &node
  image: redis:7-alpine
  restart: unless-stopped
  logging:
    driver: local
  command: >-
    redis-server --appendonly yes --appendfsync always --save ""
    --maxmemory ${DICEHALL_REDIS_MEMORY:-1gb} --maxmemory-policy noeviction
    --cluster-enabled yes --cluster-node-timeout 5000 --cluster-require-full-coverage no
    --repl-diskless-sync-delay 0
  healthcheck:
    test: [CMD, redis-cli, -e, ping]
    interval: 2s
    start_period: 2m # to replay a large append-only file

services:
  app:
    extends: { file: compose.yaml, service: app }
    depends_on: !override
      form-cluster:
        condition: service_completed_successfully
    environment:
      DICEHALL_WAIT_FOR_REPLICAS: ${DICEHALL_WAIT_FOR_REPLICAS:-1}

  caddy:
    extends: { file: compose.yaml, service: caddy }

  form-cluster:
    image: redis:7-alpine
    depends_on:
      redis-1: &healthy { condition: service_healthy }
      redis-2: *healthy
      redis-3: *healthy
      redis-4: *healthy
      redis-5: *healthy
      redis-6: *healthy
    volumes:
      - ./deploy/form-cluster.sh:/form-cluster.sh:ro
    entrypoint: [sh, /form-cluster.sh]
    command:
      - ${DICEHALL_CLUSTER_NET:-172.29.64}.11:6379
      - ${DICEHALL_CLUSTER_NET:-172.29.64}.12:6379
      - ${DICEHALL_CLUSTER_NET:-172.29.64}.13:6379
      - ${DICEHALL_CLUSTER_NET:-172.29.64}.14:6379
      - ${DICEHALL_CLUSTER_NET:-172.29.64}.15:6379
      - ${DICEHALL_CLUSTER_NET:-172.29.64}.16:6379

  # Nodes remember each other by address, so theirs are fixed. The name `redis` leads to any that is up.
  redis-1:
    <<: *node
    volumes: ["node-1:/data"]
    networks:
      default: { aliases: [redis], ipv4_address: "${DICEHALL_CLUSTER_NET:-172.29.64}.11" }
  redis-2:
    <<: *node
    volumes: ["node-2:/data"]
    networks:
      default: { aliases: [redis], ipv4_address: "${DICEHALL_CLUSTER_NET:-172.29.64}.12" }
  redis-3:
    <<: *node
    volumes: ["node-3:/data"]
    networks:
      default: { aliases: [redis], ipv4_address: "${DICEHALL_CLUSTER_NET:-172.29.64}.13" }
  redis-4:
    <<: *node
    volumes: ["node-4:/data"]
    networks:
      default: { aliases: [redis], ipv4_address: "${DICEHALL_CLUSTER_NET:-172.29.64}.14" }
  redis-5:
    <<: *node
    volumes: ["node-5:/data"]
    networks:
      default: { aliases: [redis], ipv4_address: "${DICEHALL_CLUSTER_NET:-172.29.64}.15" }
  redis-6:
    <<: *node
    volumes: ["node-6:/data"]
    networks:
      default: { aliases: [redis], ipv4_address: "${DICEHALL_CLUSTER_NET:-172.29.64}.16" }

networks:
  default:
    name: dicehall_cluster
    ipam:
      config:
        - subnet: ${DICEHALL_CLUSTER_NET:-172.29.64}.0/24
          ip_range: ${DICEHALL_CLUSTER_NET:-172.29.64}.128/25 # for the other containers

volumes:
  node-1:
  node-2:
  node-3:
  node-4:
  node-5:
  node-6:
  certificates:
