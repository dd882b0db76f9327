FROM python:3.13-alpine AS build
WORKDIR /build
COPY pyproject.toml README.md ./
COPY src ./src
# The base image's pip installs from outside, so the venv carries no pip of its own.
RUN python -m venv --without-pip /opt/gol \
 && python -m pip --python /opt/gol/bin/python install --no-cache-dir .

FROM python:3.13-alpine
COPY --from=build /opt/gol /opt/gol
ENV LANG=C.UTF-8
USER 65534:65534
# Exec form: with a shell in between, `docker stop` would never reach the game.
ENTRYPOINT ["/opt/gol/bin/gol"]
