// Unpacks the program and runs it. It runs once here, and again in each worker that it asks for.
(async () => {
  const textOf = id => document.getElementById(id).textContent;

  function giveUp(words) {
    document.getElementById("trouble").textContent = words;
    document.getElementById("game").hidden = true;
    document.getElementById("form").close?.();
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

  // The smallest module that declares a garbage-collected type.
  const withStruct = [0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0];
  if (!self.WebAssembly?.validate(new Uint8Array(withStruct))) {
    giveUp("This browser cannot run the game, as it lacks WebAssembly with garbage collection. " +
        "Please open it in an up-to-date Chrome, Edge, Firefox or Safari.");
    return;
  }

  // What Java cannot catch ends up here, such as a stack overflow.
  const stop = fault => giveUp(`The game has stopped: ${fault?.message ?? fault}. Reload the page to go on.`);
  addEventListener("error", event => event.error && stop(event.error));

  const loading = document.getElementById("loading");
  loading.hidden = false;
  try {
    const packed = Uint8Array.from(atob(textOf("program")), letter => letter.charCodeAt(0));
    const unpacked = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
    const program = await new Response(unpacked).arrayBuffer();
    const script = new Blob([`${textOf("runtime")}\n${run}\n(${serve})();`], {type: "text/javascript"});
    const address = URL.createObjectURL(script);
    const hire = () => {
      const worker = new Worker(address);
      worker.postMessage(program);
      return worker;
    };
    // The first worker runs main while the page does, so a pack that main generates is waited for once.
    let first = hire();
    first.onerror = () => first = null;
    self.startWorker = () => {
      const worker = first ?? hire();
      first = null;
      return worker;
    };
    await run(program);
  } catch (fault) {
    stop(fault);
  }
  loading.remove();
})();
