// Times the pause before a claim: from the first peek, unless the player looked away since.
let firstPeek = { moment: null, at: null };

function notePeek() {
  if (firstPeek.moment !== state.moment) firstPeek = { moment: state.moment, at: performance.now() };
}

function noteLookingAway() {
  firstPeek.at = null;
}

// 0 stands for no time.
function secondsSincePeek() {
  const isTimed = firstPeek.moment === state.moment && firstPeek.at !== null;
  return isTimed ? (performance.now() - firstPeek.at) / 1000 : 0;
}
