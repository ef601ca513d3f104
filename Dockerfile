# Entityscope on the CPU, as Hugging Face Spaces wants it: user 1000, and port 7860. See docs/hosting.md.
FROM python:3.11-slim

RUN useradd --create-home --uid 1000 user
USER user
WORKDIR /home/user/entityscope
ENV VIRTUAL_ENV=/home/user/venv
ENV PATH=/home/user/venv/bin:$PATH

RUN python -m venv "$VIRTUAL_ENV" && pip install --no-cache-dir uv==0.13.15

# The libraries come first, so that a change to a lesson does not install them again. pip's torch would bring CUDA.
COPY --chown=user requirements.txt .
RUN sed '/^-e /d' requirements.txt | uv pip install --no-cache --compile-bytecode --torch-backend cpu --requirement -

COPY --chown=user pyproject.toml .
COPY --chown=user checkpoints checkpoints
COPY --chown=user engine engine
COPY --chown=user app app
COPY --chown=user assets assets
RUN uv pip install --no-cache --no-deps --editable .

EXPOSE 7860
CMD ["entityscope", "--host", "0.0.0.0", "--port", "7860", "--no-browser"]
