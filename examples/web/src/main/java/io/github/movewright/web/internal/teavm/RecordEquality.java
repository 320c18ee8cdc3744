package io.github.movewright.web.internal.teavm;

import java.util.List;
import java.util.Objects;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ConditionEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Writes {@code equals} for records that hold a {@code double} or {@code float}. TeaVM compares
 * those by {@code ==}, so that NaN differs from itself and 0.0 equals -0.0.
 */
final class RecordEquality {
  private RecordEquality() {}

  static void mend(ClassHolder type, ClassHierarchy hierarchy) {
    MethodHolder equals =
        type.getMethod(new MethodDescriptor("equals", Object.class, boolean.class));
    List<FieldHolder> fields =
        type.getFields().stream()
            .filter(field -> !field.hasModifier(ElementModifier.STATIC))
            .toList();
    if (equals == null
        || !isImplicit(equals)
        || fields.stream().noneMatch(RecordEquality::isReal)) {
      return;
    }
    ValueType own = ValueType.object(type.getName());
    ProgramEmitter code = ProgramEmitter.create(equals, hierarchy);
    ValueEmitter self = code.var(0, own);
    ValueEmitter other = code.var(1, Object.class);
    code.when(other.instanceOf(own).isFalse()).thenDo(() -> code.constant(0).returnValue());
    ValueEmitter twin = other.cast(own);
    for (FieldHolder field : fields) {
      ValueEmitter ours = self.getField(field.getName(), field.getType());
      ValueEmitter theirs = twin.getField(field.getName(), field.getType());
      code.when(differ(code, field, ours, theirs)).thenDo(() -> code.constant(0).returnValue());
    }
    code.constant(1).returnValue();
  }

  private static ConditionEmitter differ(
      ProgramEmitter code, FieldHolder field, ValueEmitter ours, ValueEmitter theirs) {
    if (isReal(field)) {
      Class<?> box = field.getType() == ValueType.FLOAT ? Float.class : Double.class;
      return code.invoke(box, "compare", int.class, ours, theirs).isTrue();
    }
    if (field.getType() instanceof ValueType.Primitive) {
      return field.getType() == ValueType.LONG
          ? ours.compareTo(theirs).isTrue()
          : ours.isNotEqualTo(theirs);
    }
    return code.invoke(
            Objects.class,
            "equals",
            boolean.class,
            ours.cast(Object.class),
            theirs.cast(Object.class))
        .isFalse();
  }

  private static boolean isImplicit(MethodHolder equals) {
    return Instructions.of(equals).stream()
        .anyMatch(
            instruction ->
                instruction instanceof InvokeDynamicInstruction call
                    && call.getBootstrapMethod()
                        .getClassName()
                        .equals("java.lang.runtime.ObjectMethods"));
  }

  private static boolean isReal(FieldHolder field) {
    return field.getType() == ValueType.DOUBLE || field.getType() == ValueType.FLOAT;
  }
}
