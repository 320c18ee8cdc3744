package io.github.movewright.web.internal.teavm;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.teavm.jso.JSBody;
import org.teavm.model.AnnotationHolder;
import org.teavm.model.AnnotationValue;
import org.teavm.model.ClassHolder;
import org.teavm.model.MethodHolder;

/**
 * Moves each {@link JSBody} script out of the module and into the page, leaving only its number.
 * TeaVM would compile the scripts at run time, which needs {@code eval}; {@code functions.js} looks
 * them up instead.
 */
final class ScriptTable {
  private final List<String> functions = new ArrayList<>();

  void takeFrom(ClassHolder type) {
    // TeaVM runs no script of its own JDK classes in WebAssembly.
    if (type.getName().startsWith("java.")) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      AnnotationHolder body = method.getAnnotations().get(JSBody.class.getName());
      if (body != null) {
        AnnotationValue names = body.getValue("params");
        String parameters =
            names == null
                ? ""
                : names.getList().stream()
                    .map(AnnotationValue::getString)
                    .collect(Collectors.joining(","));
        String script = body.getValue("script").getString();
        body.getValues().put("script", new AnnotationValue("return " + functions.size() + ";"));
        functions.add("function(" + parameters + "){" + script + "\n}");
      }
    }
  }

  /** Returns a JavaScript array of the functions, which can stand inside an HTML script. */
  String toScript() {
    return ("[" + String.join(",", functions) + "]").replaceAll("(?i)<(/script|!--)", "\\\\x3C$1");
  }
}
