// TeaVM's runtime makes functions from text by `new Function`, which a host may forbid. It gets this
// in place of Function: for each kind of text that it writes, the same function written out.
function readyFunctions(scripts) {
  const guarded = action => (rethrow, target, ...values) => {
    try {
      return action(target, values);
    } catch (fault) {
      rethrow(fault);
    }
  };
  const call = guarded((target, values) => target(...values));
  const construct = guarded((target, values) => new target(...values));

  function callMethod(rethrow, global, target, name, ...values) {
    try {
      return target !== null ? target[name](...values) : global(name)(...values);
    } catch (fault) {
      rethrow(fault);
    }
  }

  // The body of a @JSBody is only its number in the table of scripts.
  function findScript(unused, ...texts) {
    const script = scripts[/\d+/.exec(texts.pop())[0]];
    return texts[0] === "__this__" ? (target, ...values) => script.apply(target, values) : script;
  }

  const exposeJava = isMethod => (rethrow, target) => function (...values) {
    return isMethod ? call(rethrow, target, this, ...values) : call(rethrow, target, ...values);
  };
  const exposeClass = target => function (marker, object) {
    return target.call(this, marker, object);
  };

  return function (...texts) {
    const body = texts.pop();
    switch (texts[0]) {
      case "rethrowJsAsJava":
        return {fn: call, getGlobalName: callMethod, constructor: construct}[texts[1]];
      case "rethrowJavaAsJs":
        return exposeJava(body.includes("fn(this"));
      case "wrapCallFromJavaToJs":
        return findScript;
      case "constructor":
        return exposeClass;
      case "value":
        return value => globalThis[body.split(" ")[0]] = value;
      default:
        if (body.startsWith("return [")) {
          return (...values) => values;
        }
        return () => body.slice("return ".length, -1).split(".").reduce((owner, name) => owner[name], globalThis);
    }
  };
}
