#!/bin/sh
# form-cluster.sh HOST:PORT...
# Joins new Redis nodes into a cluster with a replica for each primary, and waits until it serves.
# Nodes that are a cluster already are left as they are.
set -eu

ask() {
  node=$1
  shift
  redis-cli -h "${node%:*}" -p "${node#*:}" "$@"
}

serves() {
  ask "$1" cluster info | grep -q cluster_state:ok &&
    ask "$1" info replication | grep -q -e master_link_status:up -e state=online
}

if [ "$(ask "$1" cluster nodes | grep -c .)" = 1 ]; then
  redis-cli --cluster create "$@" --cluster-replicas 1 --cluster-yes
fi

tries=600
for each; do
  until serves "$each"; do
    tries=$((tries - 1))
    if [ "$tries" = 0 ]; then
      echo "The node $each is not serving with a partner in step. Its log may say why." >&2
      exit 1
    fi
    sleep 0.2
  done
done
