# From the repository's root: docker build --file docker/Dockerfile .
FROM python:3.11-slim AS build
RUN python -m venv /opt/potager
COPY . /src
RUN /opt/potager/bin/pip install --no-cache-dir /src

FROM python:3.11-slim
RUN useradd --system --uid 10001 --no-create-home potager
COPY --from=build /opt/potager /opt/potager
ENV PATH=/opt/potager/bin:$PATH POTAGER_HOST=0.0.0.0 POTAGER_PORT=8000
USER 10001
EXPOSE 8000
ENTRYPOINT ["potager"]
CMD ["web"]
