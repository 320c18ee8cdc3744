package io.github.movewright.web.internal.teavm;

import io.github.movewright.web.internal.jdk.JdkMethods;
import io.github.movewright.web.internal.jdk.Supplies;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Completes TeaVM's class library with the classes and methods of the package {@code jdk}. */
public final class JdkSupplements implements SubstitutionPolicy, ClassHolderTransformer {
  /** Each has a stand-in whose name is its own after {@code Web}. */
  private static final List<String> CLASSES =
      List.of(
          "io.github.movewright.internal.values.Records",
          "io.github.movewright.search.internal.memory.Heap",
          "java.text.Normalizer",
          "java.util.HexFormat",
          "java.util.StringJoiner",
          "java.util.concurrent.ConcurrentLinkedQueue",
          "java.util.concurrent.atomic.AtomicReferenceArray");

  private final List<Method> methods =
      Arrays.stream(JdkMethods.class.getMethods())
          .filter(method -> method.isAnnotationPresent(Supplies.class))
          .toList();

  /** For TeaVM, which finds this class by its name. */
  public JdkSupplements() {}

  @Override
  public void contribute(SubstitutionSink sink) {
    for (String type : CLASSES) {
      sink.selectClasses(name -> (name + "$").startsWith(type + "$"))
          .replacePackage(
              type.substring(0, type.lastIndexOf('.')), JdkMethods.class.getPackageName())
          .simpleNamePrefix("Web");
    }
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (Method method : methods) {
      Supplies supplies = method.getAnnotation(Supplies.class);
      if (supplies.value().getName().equals(type.getName())) {
        supply(type, MethodReference.parse(method), supplies.isStatic(), context);
      }
    }
  }

  /** Gives a class a method that only calls the body, in place of any that it had. */
  private static void supply(
      ClassHolder type,
      MethodReference body,
      boolean isStatic,
      ClassHolderTransformerContext context) {
    ValueType[] signature = body.getSignature();
    MethodHolder method =
        new MethodHolder(
            body.getName(), Arrays.copyOfRange(signature, isStatic ? 0 : 1, signature.length));
    method.setLevel(AccessLevel.PUBLIC);
    if (isStatic) {
      method.getModifiers().add(ElementModifier.STATIC);
    }
    MethodHolder own = type.getMethod(method.getDescriptor());
    if (own != null) {
      type.removeMethod(own);
    }
    type.addMethod(method);

    ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
    ValueEmitter[] arguments = new ValueEmitter[body.parameterCount()];
    // Variable 0 is this, even in a static method.
    Arrays.setAll(arguments, i -> code.var(isStatic ? i + 1 : i, body.parameterType(i)));
    code.invoke(body, arguments).returnValue();
  }
}
