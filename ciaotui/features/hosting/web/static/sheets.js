// One sheet at a time stands over the page. Before iOS 15.4 there is no dialog element.

let sheet = null;

// `dismiss` is what Escape and the browser's Back do.
function openSheet(node, dismiss = closeSheet) {
  const opener = sheet?.opener ?? document.activeElement;
  if (sheet) sheet.node.hidden = true;
  sheet = { node, dismiss, opener };
  if (!history.state?.isSheet) history.pushState({ isSheet: true }, "");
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

function setUpSheets() {
  for (const button of document.querySelectorAll(".closes")) button.onclick = closeSheet;
  addEventListener("keydown", (event) => event.key === "Escape" && sheet?.dismiss());
  addEventListener("popstate", () => sheet?.dismiss());
}
