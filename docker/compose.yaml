# docker compose --file docker/compose.yaml up --detach
# Add --profile tls for the proxy. Settings go in docker/.env: see docs/deploying.md.
name: potager

x-potager: &potager
  build:
    context: ..
    dockerfile: docker/Dockerfile
  env_file:
    - path: .env
      required: false
  environment:
    POTAGER_REDIS_URL: redis://redis:6379/0
    POTAGER_HEARTBEAT_DIR: /tmp/heartbeats
    # The proxy alone: a visitor to the published port comes from this network too.
    POTAGER_TRUSTED_PROXIES: 172.29.87.2
  depends_on:
    redis:
      condition: service_healthy
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  restart: unless-stopped

x-checks: &checks
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 30s

services:
  redis:
    image: redis:8-alpine
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction, --save, ""]
    volumes: ["store:/data"]
    healthcheck:
      <<: *checks
      test: [CMD, redis-cli, -e, ping]
    restart: unless-stopped

  web:
    <<: *potager
    command: [web]
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      <<: *checks
      test:
        - CMD
        - python
        - -c
        - import http.client as h, os; c = h.HTTPConnection('127.0.0.1', os.environ['POTAGER_PORT']); c.request('GET', '/healthz'); assert c.getresponse().status == 200

  dispatcher:
    <<: *potager
    command: [dispatcher]
    healthcheck:
      <<: *checks
      test: [CMD-SHELL, 'test "$$(find "$$POTAGER_HEARTBEAT_DIR" -name dispatcher -mmin -1)"']

  worker:
    <<: *potager
    command: [worker]
    healthcheck:
      <<: *checks
      # One heartbeat each from its quick, bots and slow workers.
      test: [CMD-SHELL, 'test $$(find "$$POTAGER_HEARTBEAT_DIR" -type f -mmin -1 | wc -l) -eq 3']

  proxy:
    profiles: [tls]
    image: caddy:2-alpine
    # Caddy takes a slash at the end for a path, and would serve that one page and nothing else.
    command:
      - sh
      - -c
      - SITE=$$(echo $$SITE | sed 's,/*$$,,') exec caddy run --config /etc/caddy/Caddyfile
    environment:
      SITE: ${POTAGER_PUBLIC_URL:-https://localhost}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks:
      default:
        ipv4_address: 172.29.87.2
    depends_on: [web]
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.87.0/24
          ip_range: 172.29.87.128/25

volumes:
  store:
  certificates:
