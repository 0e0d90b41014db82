// One sheet at a time stands over the page. Before iOS 15.4 there is no dialog element.

let sheet = null;

// So that the browser's Back stays on this page, once.
function catchBack() {
  if (!history.state?.catchesBack) history.pushState({ catchesBack: true }, "");
}

// `dismiss` is what Escape and the browser's Back do.
function openSheet(node, dismiss = closeSheet) {
  const opener = sheet?.opener ?? document.activeElement;
  if (sheet) sheet.node.hidden = true;
  sheet = { node, dismiss, opener };
  catchBack();
  node.hidden = false;
  showBackdrop(true);
  node.scrollTop = 0;
  node.focus();
}

function closeSheet() {
  if (!sheet) return;
  sheet.node.hidden = true;
  showBackdrop(false);
  sheet.opener?.focus();
  sheet = null;
  holdButtons();
}

function showBackdrop(isShown) {
  $("backdrop").hidden = !isShown;
  for (const behind of document.querySelectorAll("header, main")) behind.toggleAttribute("inert", isShown);
}

// `goBack` is what Back does while no sheet is open.
function setUpSheets(goBack) {
  for (const button of document.querySelectorAll(".closes")) button.onclick = closeSheet;
  addEventListener("keydown", (event) => event.key === "Escape" && sheet?.dismiss());
  addEventListener("popstate", () => (sheet ? sheet.dismiss() : goBack()));
}
