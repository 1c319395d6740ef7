// Loads the page's script, or says that the browser is too old for it. Any browser must be able to run this much.
(function () {
  var script = document.createElement("script");
  // Between them, these mark Chromium 69 and Safari 13.
  if ("noModule" in script && "flatMap" in [] && "PointerEvent" in window && "AbortController" in window) {
    script.type = "module";
    script.src = document.body.getAttribute("data-script");
    document.body.appendChild(script);
  } else {
    document.getElementById("too-old").removeAttribute("hidden");
  }
})();
