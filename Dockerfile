FROM python:3.12-slim AS build
RUN python -m venv /opt/labirynt
ENV PATH=/opt/labirynt/bin:$PATH PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements/run.txt requirements/
RUN pip install --no-deps --requirement requirements/run.txt
COPY . .
RUN pip install --no-deps .

FROM python:3.12-slim
RUN useradd --uid 10001 --create-home labirynt \
    && install --directory --owner labirynt --mode 700 /data /backups
COPY --from=build /opt/labirynt /opt/labirynt
ENV PATH=/opt/labirynt/bin:$PATH LABIRYNT_DATA_DIR=/data LABIRYNT_BACKUP_DIR=/backups PYTHONUNBUFFERED=1
USER labirynt
WORKDIR /home/labirynt
VOLUME /data /backups
EXPOSE 8000
CMD ["labirynt", "serve", "--lan"]
