# Two shells and two APIs on PostgreSQL, behind HTTPS. See docs/operator/scaling-out.md for the `.env` file.
x-afiya: &afiya
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  deploy:
    replicas: 2

services:
  proxy:
    image: caddy:2
    command: caddy reverse-proxy --from ${SHOP_DOMAIN:?} --to shell:3000
    restart: unless-stopped
    ports: ['80:80', '443:443']
    volumes: [certificates:/data]
    networks: [front]
    depends_on: [shell]

  # It runs the remotes' code, so it gets neither `.env` nor a way to the database.
  shell:
    <<: *afiya
    command: start --only shell
    environment:
      PUBLIC_URL: https://${SHOP_DOMAIN:?}
      AFIYA_API_URL: http://api:3000
      AFIYA_SHELL_TOKEN: ${AFIYA_SHELL_TOKEN:?}
      AFIYA_TRUST_PROXY: uniquelocal
    networks: [front, inner]
    depends_on:
      api: { condition: service_healthy }

  api:
    <<: *afiya
    command: start --only api
    env_file: .env
    environment:
      PUBLIC_URL: https://${SHOP_DOMAIN:?}
      AFIYA_SHELL_URL: http://shell:3000
      DATABASE_URL: postgres://afiya:${POSTGRES_PASSWORD:?}@postgres/afiya
    volumes: [files:/data]
    networks: [inner, database]
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: afiya
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U afiya
      interval: 5s
    volumes: [database:/var/lib/postgresql/data]
    networks: [database]

networks:
  front:
  inner:
  database: { internal: true }

volumes:
  certificates:
  files:
  database:
