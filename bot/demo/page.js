// Brings each new message into sight. The page stays where it is unless it is within a pixel of the bottom.
(() => {
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  let latest = "";

  const show = (message) => {
    const isPrivate = message.querySelector(".message-ephemeral-note");
    const startsAt = message.getBoundingClientRect().top - timeline.getBoundingClientRect().top + timeline.scrollTop;
    // A long reply is read from its start, and a card ends with its buttons.
    timeline.scrollTop = isPrivate ? startsAt : timeline.scrollHeight;
    timeline.dispatchEvent(new Event("scroll"));
  };

  new MutationObserver(() => {
    const last = [...list.querySelectorAll("article.channel-message")].at(-1);
    // A reply that was deferred keeps its id when it arrives.
    const now = last ? `${last.dataset.messageId} ${last.querySelectorAll(".embed-card").length}` : "";
    if (!last || now === latest) return;
    latest = now;
    // The page restores its own position while it settles, so this is done again afterwards.
    for (const delay of [0, 150, 500]) setTimeout(() => latest === now && last.isConnected && show(last), delay);
  }).observe(list, { childList: true, subtree: true });
})();

// Asks for an option's suggestions as soon as it is entered, as Discord does. The page waits for a first letter.
document.addEventListener("focusin", ({ target }) => {
  if (!target.matches?.(".command-option-input") || target.type === "file" || target.value) return;
  setTimeout(() => target.isConnected && !target.value && target.dispatchEvent(new Event("input", { bubbles: true })));
});
