from entityscope.app.web.sources import script

STREAMLITS_CALLS = """async (code) => {
const { adapt } = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
const parentElement = document.body;
const render = adapt((root, view) => void root.replaceChildren(view));
const call = (id) => render({ parentElement, data: { id, link: null, view: JSON.stringify(id) } });
const [cleanOld, cleanNew] = ["old", "new"].map(call);
cleanOld();
await new Promise((done) => setTimeout(done));
const shown = parentElement.textContent;
cleanNew();
return [shown, parentElement.childElementCount];
}"""


def test_a_view_survives_the_clean_up_of_a_call_that_was_overtaken(browser):
    with browser.new_page() as page:
        code = f"{script('hosts/adapter.js')} export const adapt = loaded.adapt;"
        assert page.evaluate(STREAMLITS_CALLS, code) == ["new", 0]
