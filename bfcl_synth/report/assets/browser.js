// The example browser. The address, #SECTION?FILTERS&q=&shown=&open=, is the one source of what it shows:
// every control calls `go`, which changes the address, and `render` reads it.
"use strict";

const browse = (() => {
  const PAGE = 40;
  const MENUS = ["result", "upstream", "theme", "teacher", "family", "variant", "class"];
  const NAMES = {
    result: "Result",
    theme: "Theme",
    upstream: "BFCL verdict",
    teacher: figures.evaluation ? "Model" : "Teacher",
    family: "Family",
    variant: "Variant",
    class: "Class",
    task: "Task",
    reason: "Checker",
    pattern: "Failure",
    function: "Function",
    fault: "At fault",
    tokens: "Tokens",
    solved: "Solved",
    tries: "Kept at try",
    suspects: "Suspect group",
  };
  const [controls, search, status, frame, list, pane] = [
    "controls",
    "search",
    "status",
    "browser",
    "list",
    "example",
  ].map((id) => document.getElementById(id));
  const narrow = matchMedia("(max-width: 820px)"); // As in page.css: here an example covers the page.
  const covered = document.querySelectorAll(
    "header, nav, footer, main > :not(#examples), #examples > :not(#browser), #list",
  );

  const order = Object.keys(figures.results).filter((it) => it !== "failed");
  const rank = (example) => order.indexOf(facet(example, "result"));
  const examples = JSON.parse(document.getElementById("cases").textContent).sort((a, b) => rank(a) - rank(b));
  const byId = new Map(examples.map((example) => [idOf(example.key), example]));
  const sizes = new Map(figures.sizes.map(([filter, size]) => [JSON.stringify(filter), size]));
  const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);

  // The address

  function address() {
    const [, section, query] = location.hash.match(/^#?([^?]*)\??(.*)/s);
    return { section, query: new URLSearchParams(query) };
  }

  // Each change is a step for Back, but a run of one `gesture`, such as typing, is a single step.
  function go(changes, { section = "examples", query = address().query, gesture, replace } = {}) {
    for (const [name, value] of Object.entries(changes)) value ? query.set(name, value) : query.delete(name);
    const url = Object.assign(new URL(location.href), { hash: `${section}?${query}`.replace(/\?$/, "") });
    const stays = replace || url.href === location.href || (gesture && gesture === history.state?.gesture);
    if (stays) history.replaceState(history.state, "", url);
    else history.pushState({ entry: Math.random(), gesture }, "", url);
    render();
  }

  function viewOf({ section, query }) {
    const { q = "", shown, open, ...rest } = Object.fromEntries(query);
    const filters = Object.entries(rest)
      .filter(([, value]) => value)
      .sort(([a], [b]) => (a < b ? -1 : 1));
    const listing = JSON.stringify([filters, q]);
    const passing = (text) => {
      const terms = termsOf(text);
      return examples.filter((it) => filters.every(([k, v]) => own(it.facets, k)?.includes(v)) && hasAll(it, terms));
    };
    const found = listing === drawn.listing ? drawn.found : passing(q);
    const example = open ? byId.get(open) : found[0];
    const pages = Math.ceil(Math.max(+shown || 0, found.indexOf(example) + 1, 1) / PAGE);
    const reading = Boolean(open) && section === "examples";
    return {
      entry: history.state?.entry,
      filters,
      q,
      open,
      listing,
      passing,
      found,
      example,
      length: pages * PAGE,
      reading,
    };
  }

  // What the controls do

  const filter = (changes, options) => go({ ...changes, open: "", shown: "" }, options);
  const itemOf = (example) => list.children[drawn.found.indexOf(example)]?.firstElementChild;
  const focus = (element) => element?.focus({ preventScroll: true });
  const toList = () => focus(itemOf(drawn.example) ?? list.querySelector("button") ?? status);

  function jump(section) {
    const element = [...document.querySelectorAll("section")].find((it) => it.id === section);
    element?.scrollIntoView();
    if (element) focus(Object.assign(element, { tabIndex: -1 }));
    if (section === "examples" && drawn.reading) focus(pane);
  }

  // On a phone the list scrolls with the page, so its place is kept here.
  let left;
  function visit(section) {
    const { top } = list.getBoundingClientRect();
    if (top < 0) left = { top, listing: drawn.listing };
    const returns = section === "examples" && top >= 0 && narrow.matches && left?.listing === drawn.listing;
    go({}, { section });
    jump(section);
    if (returns) scrollBy(0, list.getBoundingClientRect().top - left.top);
    if (section === "examples") left = undefined;
  }

  function browse(filters) {
    go({}, { query: new URLSearchParams(filters) });
    jump("examples");
    toList();
  }

  function open(id, options) {
    go({ open: id, shown: drawn.length > PAGE && drawn.length }, options);
  }

  function read(id) {
    open(id);
    focus(pane);
  }

  function leavePane() {
    const item = itemOf(drawn.example);
    if (narrow.matches) open("");
    item ? item.focus() : toList();
  }

  function showMore() {
    const { length } = drawn;
    go({ shown: length + PAGE }, { replace: true });
    list.children[length].firstElementChild.focus();
  }

  // Drawing

  function labelOf(name, value) {
    if (name === "tokens" && /^\d+$/.test(value))
      return [+value, +value + figures.binWidth - 1].map((it) => it.toLocaleString("en")).join(" to ");
    if (name === "upstream") return own({ passed: "BFCL passes it", failed: "BFCL fails it" }, value) ?? value;
    if (name === "task") return fateOf(value);
    if (name === "theme") return own(figures.themes, value)?.label ?? value;
    return own(own({ result: figures.results, pattern: figures.patterns }, name), value) ?? value;
  }

  function renderControls({ filters, q, found }) {
    for (const menu of controls.querySelectorAll("select")) {
      menu.value = Object.fromEntries(filters)[menu.name] ?? "";
      menu.classList.toggle("set", Boolean(menu.value));
      if (menu.selectedIndex < 0) menu.value = "";
    }
    if (search.value !== q) search.value = q;
    const size = q.trim() ? undefined : sizes.get(JSON.stringify(filters));
    const count = counted(found.length, ["example", "examples"]);
    const chips = filters.map(([name, value]) => {
      const remove = () => (filter({ [name]: "" }), toList());
      const chip = button(".tag", remove, `${own(NAMES, name) ?? name}: ${labelOf(name, value)} ×`);
      return Object.assign(chip, { title: "Remove this filter" });
    });
    const clear = (filters.length > 0 || q) && button(".link", () => browse(""), "Clear");
    const tally = h("span.count", size > found.length ? `${count} out of ${size.toLocaleString("en")}` : count);
    status.replaceChildren(...[tally, ...chips, clear].filter(Boolean));
  }

  function listItem(example) {
    const [task, teacher, number] = example.key;
    const id = idOf(example.key);
    const item = button(
      "",
      (event) => (event.detail && !narrow.matches ? open(id) : read(id)), // A click leaves the arrow keys to the list.
      h("span.tags", verdictTags(example)),
      h("span.gist", requestOf(example)?.slice(0, 200) ?? task),
      teacher && !figures.evaluation && h("span.by", `${figures.unit[0]} ${number} of ${teacher}`),
    );
    item.dataset.id = id;
    return h("li", item);
  }

  function noMatch({ filters, q, passing }) {
    const unknown = filters.find(([name, value]) => !examples.some((it) => own(it.facets, name)?.includes(value)));
    if (unknown) return h("li.empty", `Not on this page: ${unknown.join("=")}. Remove that filter above.`);
    const looser = q.replace(/["“][^"“”]+["”]|[^\s"“”]+/g, (it) => (/^["“]|\*$/.test(it) ? it : `${it}*`));
    const count = looser === q ? 0 : passing(looser).length;
    const offer =
      count > 0 && button(".link", () => (filter({ q: looser }), toList()), `Search for ${looser} (${count})`);
    const sampled = sizes.get("[]") > examples.length && " The page holds only a sample.";
    return h("li.empty", "No example on this page matches.", sampled, offer);
  }

  // Items that are there stay, and so do the focus and the place among them.
  function renderList(view, isNew) {
    const { found, length, example } = view;
    for (const item of [...list.children]) if (isNew || !item.firstElementChild?.dataset.id) item.remove();
    while (list.children.length > length) list.lastChild.remove();
    list.append(...found.slice(list.children.length, length).map(listItem));
    const left = found.length - length;
    if (left > 0) list.append(h("li", button(".more", showMore, `Show more (${left.toLocaleString("en")} left)`)));
    if (!found.length) list.append(noMatch(view));
    if (isNew) list.scrollTop = 0;
    const current = found.indexOf(example);
    list.querySelectorAll("button").forEach((item, at) => {
      item.setAttribute("aria-current", String(at === current));
      item.tabIndex = at === Math.max(current, 0) ? 0 : -1; // The list is one stop for Tab, and the example the next.
    });
    if (current >= 0 && !narrow.matches) reveal(list, list.children[current]);
  }

  function renderExample({ example, open, found, q }) {
    const missing = [
      h("h4", "Not on this page"),
      h(
        "p.note",
        "The address asks for ",
        h("code", open),
        ". It may be of another run, or not in this page's sample.",
      ),
    ];
    const outside = h("p.notice", "This example is outside the filters and search above.");
    pane.replaceChildren(...(example ? exampleView(example, (id) => byId.has(id), read) : open ? missing : []));
    highlight(pane, termsOf(q));
    if (example && !found.includes(example)) pane.prepend(outside);
    pane.prepend(button(".back.link", leavePane, "‹ All examples"));
    pane.scrollTop = 0;
    const mark = pane.querySelector("mark");
    if (mark) reveal(pane, mark, 120);
  }

  let drawn = {}; // The last view, so that only what differs is drawn again.
  const places = new Map(); // By entry of the history, where the reader left it.

  const folds = () => [...pane.querySelectorAll("details")];
  const here = () => ({
    page: scrollY,
    list: list.scrollTop,
    pane: pane.scrollTop,
    unfolded: folds().map((it) => it.open),
  });

  function render() {
    places.set(drawn.entry, { ...here(), focused: document.activeElement });
    const [last, view] = [drawn, viewOf(address())];
    const differs = (...keys) => keys.some((key) => view[key] !== last[key]);
    drawn = view;
    frame.classList.toggle("reading", view.reading);
    for (const element of covered) element.inert = view.reading && narrow.matches;
    if (differs("listing")) renderControls(view);
    renderList(view, differs("listing"));
    if (differs("listing", "example", "open") || (narrow.matches && differs("reading"))) renderExample(view);
  }

  // An address that was typed, or followed from elsewhere, has no state yet.
  function arrive() {
    const isTyped = !history.state;
    if (isTyped) history.replaceState({ entry: Math.random() }, "");
    const place = places.get(history.state.entry) ?? history.state.place;
    render();
    if (isTyped) jump(address().section);
    else if (place) restore(place);
  }

  function restore(place) {
    folds().forEach((fold, at) => (fold.open = place.unfolded[at] ?? fold.open));
    [list.scrollTop, pane.scrollTop] = [place.list, place.pane];
    requestAnimationFrame(() => scrollTo(0, place.page)); // After the browser, which goes to a plain #section.
    const { focused } = place; // A reload has none.
    if (drawn.reading && narrow.matches) focus(pane);
    else if (focused && (!focused.isConnected || (list.contains(focused) && !narrow.matches))) toList();
    else focus(focused);
  }

  // Listening

  for (const name of MENUS) {
    const values = [...new Set(examples.flatMap((example) => example.facets[name] ?? []))];
    if (values.length < 2) continue;
    const options = values
      .map((value) => new Option(labelOf(name, value), value))
      .sort((a, b) => a.text.localeCompare(b.text));
    const menu = h(
      "select",
      new Option(`Any ${NAMES[name].replace(/^[A-Z][a-z]/, (it) => it.toLowerCase())}`, ""),
      options,
    );
    controls.append(
      Object.assign(menu, { name, ariaLabel: NAMES[name], onchange: () => filter({ [name]: menu.value }) }),
    );
  }
  let typing; // A gesture for each visit to the box.
  search.addEventListener("focus", () => (typing = Math.random()));
  search.addEventListener("input", () => filter({ q: search.value }, { gesture: typing }));
  search.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), toList()));

  // A key that is held down opens only the last example, since browsers ration changes to the address.
  function follow({ key }) {
    const { id } = document.activeElement.dataset;
    if (id && !narrow.matches && /^(Arrow(Up|Down)|Home|End)$/.test(key)) open(id, { gesture: "arrows" });
  }
  list.addEventListener("keyup", follow);
  list.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const items = [...list.querySelectorAll("button")];
    const at = items.indexOf(event.target);
    const next = items[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: items.length - 1 }[event.key]];
    const pages = !narrow.matches && { PageDown: 1, PageUp: -1 }[event.key];
    if (next || pages) event.preventDefault();
    if (pages) pane.scrollBy(0, pages * 0.85 * pane.clientHeight);
    next?.focus();
    if (next && !event.repeat) follow(event);
  });
  pane.addEventListener("keydown", (event) => event.key === "Escape" && leavePane());

  let pressed;
  document.addEventListener("pointerdown", (event) => (pressed = event));
  document.addEventListener("click", (event) => {
    const [link, source] = ["nav a", "[data-filter]"].map((it) => event.target.closest(it));
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      visit(link.hash.slice(1));
    }
    // A drag that selects a row's text ends in a click too.
    const dragged = event.detail && pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) > 4;
    if (source && !(dragged && String(getSelection()) && getSelection().containsNode(source, true)))
      browse(source.dataset.filter);
  });
  narrow.addEventListener("change", render);
  addEventListener("popstate", arrive);
  addEventListener("beforeunload", () => history.replaceState({ ...history.state, place: here() }, ""));
  // The charts take their room later. After a reload, the browser knows the place.
  const isReload = Boolean(history.state);
  addEventListener("load", () => (isReload ? drawn.reading && focus(pane) : jump(address().section)));
  arrive();
  return browse;
})();
