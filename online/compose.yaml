# Two nodes that share PostgreSQL and Redis, behind Caddy, which fetches the HTTPS certificates.
# Point DOMAIN, one.DOMAIN and two.DOMAIN at this machine, then, from the repository's root:
#   DOMAIN=race.example.com POSTGRES_PASSWORD=<letters and digits> docker compose -f online/compose.yaml up -d --build
name: hard-shoulder

x-node: &node
  build: { context: .., dockerfile: online/Dockerfile }
  restart: unless-stopped
  # Longer than DRAIN_SECONDS, so that running races can finish.
  stop_grace_period: 330s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

x-settings: &settings
  PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name that players will open}
  DATABASE_URL: postgres://game:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}@postgres/game
  REDIS_URL: redis://redis
  # The nodes publish no port, so only Caddy reaches them, over Docker's private network.
  TRUST_PROXY: uniquelocal

services:
  one:
    <<: *node
    environment:
      <<: *settings
      NODE_URL: https://one.${DOMAIN}
  two:
    <<: *node
    environment:
      <<: *settings
      NODE_URL: https://two.${DOMAIN}
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: game
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, game]
      interval: 3s
      retries: 20
  redis:
    image: redis:7
    restart: unless-stopped
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: ["caddy:/data"]
    configs: [{ source: caddy, target: /etc/caddy/Caddyfile }]

configs:
  caddy:
    content: |
      ${DOMAIN} {
        reverse_proxy one:8080 two:8080 {
          health_uri /readyz
          health_interval 2s
          lb_try_duration 5s
        }
      }
      one.${DOMAIN} {
        reverse_proxy one:8080
      }
      two.${DOMAIN} {
        reverse_proxy two:8080
      }

volumes:
  postgres:
  caddy:
