FROM python:3.15-slim

WORKDIR /opt/chieftains
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
COPY data data
RUN python -m pip install --no-cache-dir --disable-pip-version-check -c constraints.txt .

ARG UID=10001
ENV CHIEFTAINS_HOME=/var/lib/chieftains
ENV PYTHONUNBUFFERED=1
RUN install -d -m 700 -o "$UID" "$CHIEFTAINS_HOME"
VOLUME /var/lib/chieftains
USER $UID
ENTRYPOINT ["chieftains"]
CMD ["run"]
