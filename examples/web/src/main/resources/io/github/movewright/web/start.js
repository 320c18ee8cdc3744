// Unpacks the program and runs it. It runs once here, and again in each worker that it asks for.
(async () => {
  const byId = id => document.getElementById(id);

  function giveUp(words) {
    byId("trouble").textContent = words;
    byId("loading").hidden = true;
    byId("game").hidden = true;
    byId("form").close?.();
  }

  async function run(program) {
    (await TeaVM.wasmGC.load(program)).exports.main([]);
  }

  // The first message is the program, whose main sets self.answer. Every later one is a question.
  function serve() {
    let started;
    onmessage = ({data}) => {
      if (!started) {
        started = run(data);
      } else {
        started.then(() => postMessage(self.answer(data))).catch(reportError);
      }
    };
  }

  // Returns what keeps the game from running here, if anything does.
  function obstacle() {
    const policyLacks = part => `This site's Content-Security-Policy does not allow the game. It needs ${part}.`;
    // The smallest module that declares a garbage-collected type.
    const withStruct = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);
    if (!self.WebAssembly?.validate(withStruct)) {
      return "This browser cannot run the game, as it lacks WebAssembly with garbage collection. " +
          "Please open it in an up-to-date Chrome, Edge, Firefox or Safari.";
    }
    try {
      new WebAssembly.Module(withStruct);
    } catch {
      return policyLacks("script-src 'wasm-unsafe-eval'");
    }
    return document.querySelector("style").sheet ? "" : policyLacks("style-src 'unsafe-inline'");
  }

  function unpack(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) {
      bytes[i] = text.charCodeAt(i);
    }
    return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  const words = obstacle();
  if (words) {
    giveUp(words);
    return;
  }

  // What Java cannot catch ends up here, such as a stack overflow.
  const stop = fault => giveUp(`The game has stopped: ${fault?.message ?? fault}. Reload the page to go on.`);
  addEventListener("error", event => event.error && stop(event.error));

  try {
    const program = await unpack(byId("program").textContent);
    const script = new Blob([`${byId("runtime").textContent}\n${run}\n(${serve})();`], {type: "text/javascript"});
    const address = URL.createObjectURL(script);
    self.startWorker = () => {
      const worker = new Worker(address);
      worker.postMessage(program);
      return worker;
    };
    await run(program);
    byId("loading").hidden = true;
  } catch (fault) {
    stop(fault);
  }
})();
