package io.github.movewright.web.internal.teavm;

import io.github.movewright.web.internal.jdk.Supplies;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.util.ProgramUtils;

/**
 * A method of TeaVM's class library, and the static method that is its body in a page.
 *
 * @param seenAs the target as the body's source names it, which for a class of TeaVM's own is by an
 *     interface
 */
record Supplement(
    MethodReference target, MethodReference seenAs, boolean isStatic, MethodReference body) {
  /** Returns what a method {@link Supplies}. */
  static List<Supplement> allBy(Method method) {
    Supplies supplies = method.getAnnotation(Supplies.class);
    if (supplies == null) {
      return List.of();
    }
    MethodReference body = MethodReference.parse(method);
    if (!supplies.inTeaVm().isEmpty()) {
      return List.of(of(supplies.inTeaVm(), method.getParameterTypes()[0].getName(), false, body));
    }
    return Arrays.stream(supplies.value())
        .map(
            type ->
                of(
                    type.getName(),
                    type.getName(),
                    supplies.isPrivateStatic() || hasStatic(type, body),
                    body))
        .toList();
  }

  /** Gives a class a method that only calls the body, and keeps its own under another name. */
  void putInto(ClassHolder type, ClassHierarchy hierarchy) {
    MethodHolder own = type.getMethod(target.getDescriptor());
    if (own != null) {
      type.removeMethod(own);
      if (own.getProgram() != null) {
        add(type, original()).setProgram(ProgramUtils.copy(own.getProgram()));
      }
    }
    ProgramEmitter code = ProgramEmitter.create(add(type, target), hierarchy);
    ValueEmitter[] arguments = new ValueEmitter[body.parameterCount()];
    // Variable 0 is this, even in a static method.
    Arrays.setAll(arguments, i -> code.var(isStatic ? i + 1 : i, body.parameterType(i)));
    ValueEmitter result = code.invoke(body, arguments);
    if (body.getReturnType() == ValueType.VOID) {
      code.exit();
    } else {
      result.returnValue();
    }
  }

  /** Makes a method's calls of the target go to TeaVM's own. */
  void leadToOriginal(MethodHolder method) {
    for (Instruction instruction : Instructions.of(method)) {
      if (instruction instanceof InvokeInstruction call && call.getMethod().equals(seenAs)) {
        if (!seenAs.equals(target)) {
          CastInstruction cast = new CastInstruction();
          cast.setValue(call.getInstance());
          cast.setTargetType(ValueType.object(target.getClassName()));
          cast.setReceiver(method.getProgram().createVariable());
          call.insertPrevious(cast);
          call.setInstance(cast.getReceiver());
        }
        call.setMethod(original());
        call.setType(InvocationType.SPECIAL);
      }
    }
  }

  private MethodReference original() {
    return new MethodReference(
        target.getClassName(), target.getName() + "$teavm", target.getSignature());
  }

  private MethodHolder add(ClassHolder type, MethodReference name) {
    MethodHolder method = new MethodHolder(name.getDescriptor());
    method.setLevel(AccessLevel.PUBLIC);
    if (isStatic) {
      method.getModifiers().add(ElementModifier.STATIC);
    }
    type.addMethod(method);
    return method;
  }

  private static Supplement of(String type, String seenAs, boolean isStatic, MethodReference body) {
    ValueType[] signature = body.getSignature();
    MethodDescriptor method =
        new MethodDescriptor(
            body.getName(), Arrays.copyOfRange(signature, isStatic ? 0 : 1, signature.length));
    return new Supplement(
        new MethodReference(type, method), new MethodReference(seenAs, method), isStatic, body);
  }

  private static boolean hasStatic(Class<?> type, MethodReference body) {
    return Arrays.stream(type.getDeclaredMethods())
        .filter(method -> Modifier.isStatic(method.getModifiers()))
        .anyMatch(
            method -> MethodReference.parse(method).getDescriptor().equals(body.getDescriptor()));
  }
}
