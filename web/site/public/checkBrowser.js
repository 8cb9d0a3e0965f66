// Runs before the page, in the syntax of browsers too old to run the rest.
(function () {
  // LINE's own browser forgets storage and cannot download. This parameter makes it hand over.
  if (/ Line\//.test(navigator.userAgent) && !/[?&]openExternalBrowser=1/.test(location.search)) {
    var query = (location.search ? location.search + "&" : "?") + "openExternalBrowser=1";
    location.replace(location.pathname + query + location.hash);
    return;
  }

  function canRun() {
    try {
      return Boolean(
        WebAssembly.Tag &&
        window.Worker &&
        window.indexedDB &&
        window.DecompressionStream &&
        navigator.locks &&
        CSS.supports("selector(:has(a))") &&
        CSS.supports("container-type", "inline-size"),
      );
    } catch (error) {
      return false;
    }
  }

  var needsHost = location.protocol === "file:" || window.isSecureContext === false;
  if (needsHost || !canRun()) {
    document.getElementById(needsHost ? "needs-https" : "cannot-run").removeAttribute("hidden");
    document.body.removeChild(document.getElementById("app"));
    if (window.stop) window.stop();
  }
})();
