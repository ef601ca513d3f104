// The only file that knows Streamlit. It mounts a view, passes its events on, and keeps its place in the address.

const mounted = new WeakMap();

/** Where the reader is in each scene, kept while they move between pages. */
const places = (window.entityscopePlaces ??= new Map());

function adapt(mount) {
  return ({ parentElement, data, setTriggerValue }) => {
    if (!mounted.has(parentElement)) {
      const root = parentElement.appendChild(el(".entityscope"));
      // Streamlit rewrites the address from its own copy whenever a control changes, which drops our part.
      const state = { root, queue: Promise.resolve(), timer: setInterval(() => writeAddress(state), 250) };
      mounted.set(parentElement, state);
    }
    const state = mounted.get(parentElement);
    const { id, link, view } = data;
    const host = {
      send: (name, value) => setTriggerValue("event", { name, value }),
      moved(token, mention) {
        if (!link) return;
        places.set(link.scene, { token, mention });
        state.moved = true;
      },
    };
    state.queue = state.queue.then(async () => {
      const asked = JSON.stringify(link);
      if (link && link.token !== null && asked !== state.asked) places.set(link.scene, { token: link.token, mention: link.mention });
      if (id === state.id && asked === state.asked) return;
      if (id !== state.id) {
        state.view?.close?.();
        state.view = await mount(state.root, view, host);
      }
      Object.assign(state, { id, asked, link, moved: false });
      const place = places.get(link?.scene);
      if (place) state.view.seek(place.token, place.mention);
      state.root.dataset.scene = link?.scene ?? "";
    });
    return () => {
      clearInterval(state.timer);
      state.view?.close?.();
      state.root.remove();
      mounted.delete(parentElement);
    };
  };
}

function writeAddress({ link, moved, root }) {
  const address = new URL(location.href);
  if (!link || !moved || !root.isConnected || address.searchParams.get("scene") !== link.scene) return;
  const { token, mention } = places.get(link.scene);
  address.searchParams.delete(mention ? "token" : "mention");
  address.searchParams.set(mention ? "mention" : "token", mention ?? token);
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}
