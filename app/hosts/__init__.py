"""What mounts a page: the Streamlit app, the static site, the offline page and the notebook."""
