FROM python:3.14-slim

RUN python -m venv /opt/dicehall
ENV PATH=/opt/dicehall/bin:$PATH

# The dependencies come first, so that a change to Dicehall reuses their layer.
WORKDIR /src
COPY requirements/serve.txt requirements/
RUN pip install --no-cache-dir --requirement requirements/serve.txt
COPY . .
RUN pip install --no-cache-dir --no-deps --no-build-isolation .

RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
WORKDIR /data
ENV HOME=/data DICEHALL_DATA_DIR=/data DICEHALL_HOST=0.0.0.0 DICEHALL_PORT=8000 PYTHONUNBUFFERED=1
EXPOSE 8000

HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
  CMD no_proxy=* python -c "import urllib.request as web; web.urlopen('http://127.0.0.1:$DICEHALL_PORT/healthz')"
CMD ["dicehall", "serve"]
