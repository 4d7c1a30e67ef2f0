# The shop as `npm pack` makes it. See docs/operator/scaling-out.md.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --silent --pack-destination /tmp

FROM node:24-bookworm-slim
WORKDIR /app
RUN --mount=from=build,source=/tmp,target=/packed \
    npm install --prefix . --ignore-scripts --no-audit --no-fund /packed/afiya-storefront-*.tgz \
    && npm cache clean --force \
    && install -d -o node -g node -m 700 /data
ENV PATH=/app/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=3000 AFIYA_DATA=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=120s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["afiya"]
CMD ["start"]
