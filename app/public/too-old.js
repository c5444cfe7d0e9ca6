// Turns away a browser that the game cannot run in. It stands apart, in old syntax, because such a browser may not
// even be able to read the game's own script. These are the newest things that the game takes for granted.
if (!(window.CompressionStream && Array.prototype.toSorted && CSS.supports('selector(:has(*))'))) {
  document.getElementById('app').outerHTML =
    '<main class="screen cork"><div class="card pinned notice" role="alert">' +
    '<h2>This browser is too old for Hard Shoulder</h2>' +
    '<p>It needs iOS or Safari 16.4, Chrome 110 or Firefox 121, or anything later. Update, and come back.</p>' +
    '</div></main>';
}
