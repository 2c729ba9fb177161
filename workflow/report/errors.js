// The list of errors. Corpus text enters the page only as text nodes.
const errors = JSON.parse(document.getElementById("error-data").textContent);
const form = document.getElementById("filters");
const more = document.getElementById("more");
const menus = [...form.querySelectorAll("select")];
const PAGE = 50;
let shown = PAGE;

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function inContext([before, anchor, after]) {
  return element("div", `${before} `, element("mark", anchor), ` ${after}`);
}

function row(error) {
  const facts = [error.pair, error.split, error.system, error.line, error.gold, error.predicted];
  const cells = [...facts, error.probability.toFixed(2)].map((fact) => element("td", fact));
  cells[0].style.whiteSpace = "nowrap";
  const context = element("td", inContext(error.source), inContext(error.target));
  context.className = "context";
  return element("tr", ...cells, context);
}

function update() {
  const words = form.elements.words.value.toLowerCase();
  const matching = errors.filter(
    (error) =>
      menus.every((menu) => !menu.value || error[menu.name] === menu.value) &&
      [...error.source, ...error.target].join(" ").toLowerCase().includes(words),
  );
  document.getElementById("error-rows").replaceChildren(...matching.slice(0, shown).map(row));
  document.getElementById("error-count").textContent = `${matching.length} of ${errors.length} errors`;
  more.hidden = matching.length <= shown;
}

for (const menu of menus) {
  const values = [...new Set(errors.map((error) => error[menu.name]))].sort();
  menu.append(new Option("all", ""), ...values.map((value) => new Option(value, value)));
}
for (const kind of ["input", "change"]) {
  form.addEventListener(kind, () => {
    shown = PAGE;
    update();
  });
}
form.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", () => {
  shown *= 2;
  update();
});
update();
