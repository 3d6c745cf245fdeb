# From the top of a checkout: docker build -f docs/Dockerfile -t marquoir .
FROM python:3.13-slim AS build
# PostgreSQL's driver has no wheel for 32-bit ARM: there, add --build-arg EXTRAS=
ARG EXTRAS=[postgres]
COPY . /src
RUN python3 -m venv /opt/marquoir && /opt/marquoir/bin/pip install --no-cache-dir "/src$EXTRAS"

FROM python:3.13-slim
COPY --from=build /opt/marquoir /opt/marquoir
RUN install -d -o 10001 -g 10001 -m 700 /data
ENV PATH=/opt/marquoir/bin:$PATH MARQUOIR_DATA_DIR=/data
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python3", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000, timeout=10); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["marquoir", "--host", "0.0.0.0", "--port", "8000"]
