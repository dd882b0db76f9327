FROM python:3.13-alpine AS build
# To write a GIF or a PNG, or to open an image, build with --build-arg EXTRAS=gif.
# For gol before and gol find, use EXTRAS=find, or EXTRAS=gif,find for both.
ARG EXTRAS=
WORKDIR /build
COPY pyproject.toml setup.py README.md ./
COPY src ./src
# The base image's pip installs from outside, so the venv carries no pip of its own.
RUN python -m venv --without-pip /opt/gol \
 && python -m pip --python /opt/gol/bin/python install --no-cache-dir ".${EXTRAS:+[$EXTRAS]}"

FROM python:3.13-alpine
COPY --from=build /opt/gol /opt/gol
ENV LANG=C.UTF-8 GOL_EXTRA_ADVICE="build the image with --build-arg EXTRAS="
# The base image has no bytecode, and the user below can write none: compile what gol imports.
RUN /opt/gol/bin/gol --help >/dev/null \
 && /opt/gol/bin/gol identify glider --json >/dev/null \
 && /opt/gol/bin/python -c "import gol.library, gol.bootstrap.explorer, csv, html.parser, subprocess, zipfile" \
 && mkdir /work && chown 65534:65534 /work
WORKDIR /work
USER 65534:65534
# Exec form: with a shell in between, `docker stop` would never reach the game.
ENTRYPOINT ["/opt/gol/bin/gol"]
