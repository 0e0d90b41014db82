// Tells a tap or a sideways slide from a swipe that scrolls the page.
const FINGER_SLOP = 8; // Pixels that a finger moves while it taps.

// Calls `act(event, isTap)`. The node needs `touch-action: pan-y`.
function onTapOrSlide(node, act) {
  let start = null;
  let isSliding = false;
  const across = (event) => Math.abs(event.clientX - start.clientX);
  const down = (event) => Math.abs(event.clientY - start.clientY);
  node.onpointerdown = (event) => {
    start = event;
    isSliding = event.pointerType === "mouse";
    node.setPointerCapture(event.pointerId);
    if (isSliding) act(event, true);
  };
  node.onpointermove = (event) => {
    if (!start) return;
    if (across(event) > Math.max(FINGER_SLOP, down(event))) isSliding = true;
    if (isSliding) act(event, false);
  };
  node.onpointerup = (event) => {
    if (start && !isSliding && down(event) <= FINGER_SLOP) act(event, true);
    start = null;
  };
  node.onpointercancel = () => (start = null);
}
