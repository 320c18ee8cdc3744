package io.github.movewright.web.internal.teavm;

import io.github.movewright.web.internal.jdk.Operators;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructMultiArrayInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Turns the instructions that TeaVM compiles against Java's rules into calls of {@link Operators}.
 */
final class LanguageRules {
  private static final MethodReference ABS =
      new MethodReference(Math.class, "abs", int.class, int.class);

  private static final Set<String> UNSIGNED = Set.of("divideUnsigned", "remainderUnsigned");

  private final MethodHolder method;

  /** Variables that hold a positive constant, which needs no check as a divisor or a length. */
  private final Set<Variable> positive = new HashSet<>();

  private LanguageRules(MethodHolder method) {
    this.method = method;
  }

  static void mend(ClassHolder type) {
    // TeaVM's runtime works below the level at which anything can be thrown.
    boolean isLowLevel =
        type.getName().startsWith("org.teavm.runtime.")
            || type.getName().startsWith("org.teavm.backend.")
            || type.getName().equals(Operators.class.getName());
    if (!isLowLevel) {
      type.getMethods().forEach(method -> new LanguageRules(method).mend());
    }
  }

  private void mend() {
    for (Instruction instruction : Instructions.of(method)) {
      if (instruction instanceof IntegerConstantInstruction number && number.getConstant() > 0) {
        positive.add(number.getReceiver());
      } else if (instruction instanceof LongConstantInstruction number
          && number.getConstant() > 0) {
        positive.add(number.getReceiver());
      } else if (instruction instanceof BinaryInstruction operation) {
        mendDivision(operation);
      } else if (instruction instanceof NegateInstruction negation) {
        mendNegation(negation);
      } else if (instruction instanceof ConstructArrayInstruction array) {
        checkLengths(array, List.of(array.getSize()));
      } else if (instruction instanceof ConstructMultiArrayInstruction array) {
        checkLengths(array, array.getDimensions());
      } else if (instruction instanceof InvokeInstruction call) {
        mendCall(call);
      }
    }
  }

  private void mendCall(InvokeInstruction call) {
    MethodReference target = call.getMethod();
    if (target.equals(ABS) && method.getOwnerName().startsWith("java.util.TemplateCollections")) {
      call.setMethod(new MethodReference(Operators.class, "absOfHash", int.class, int.class));
    } else if (target.getClassName().equals("java.math.BigInteger")
        && target.getName().equals("setFromString")) {
      // This private method is behind the constructors, and neither can be supplied.
      InvokeInstruction check =
          call(call, new MethodReference(Operators.class, "numeral", String.class, String.class));
      check.setArguments(call.getArguments().get(1));
      check.setReceiver(method.getProgram().createVariable());
      call.insertPrevious(check);
      call.setArguments(
          call.getArguments().get(0), check.getReceiver(), call.getArguments().get(2));
    } else if (UNSIGNED.contains(target.getName())
        && target.getClassName().startsWith("java.lang.")) {
      // These cannot be supplied, since TeaVM replaces each call by an instruction.
      InvokeInstruction check =
          call(
              call,
              new MethodReference(
                  Operators.class.getName(),
                  "checkDivisor",
                  target.getReturnType(),
                  ValueType.VOID));
      check.setArguments(call.getArguments().get(1));
      call.insertPrevious(check);
    }
  }

  private void mendDivision(BinaryInstruction operation) {
    Class<?> type = classOf(operation.getOperandType());
    boolean isQuotient =
        operation.getOperation() == BinaryOperation.DIVIDE
            && (type == int.class || type == long.class);
    if ((isQuotient || operation.getOperation() == BinaryOperation.MODULO)
        && !positive.contains(operation.getSecondOperand())) {
      String name = isQuotient ? "quotient" : "remainder";
      InvokeInstruction call =
          call(operation, new MethodReference(Operators.class, name, type, type, type));
      call.setArguments(operation.getFirstOperand(), operation.getSecondOperand());
      call.setReceiver(operation.getReceiver());
      operation.replace(call);
    }
  }

  private static void mendNegation(NegateInstruction negation) {
    Class<?> type = classOf(negation.getOperandType());
    if (type == float.class || type == double.class) {
      InvokeInstruction call =
          call(negation, new MethodReference(Operators.class, "negative", type, type));
      call.setArguments(negation.getOperand());
      call.setReceiver(negation.getReceiver());
      negation.replace(call);
    }
  }

  private static Class<?> classOf(NumericOperandType type) {
    return switch (type) {
      case INT -> int.class;
      case LONG -> long.class;
      case FLOAT -> float.class;
      case DOUBLE -> double.class;
    };
  }

  private void checkLengths(Instruction array, List<Variable> lengths) {
    for (Variable length : lengths) {
      if (!positive.contains(length)) {
        InvokeInstruction call =
            call(array, new MethodReference(Operators.class, "checkLength", int.class, void.class));
        call.setArguments(length);
        array.insertPrevious(call);
      }
    }
  }

  private static InvokeInstruction call(Instruction place, MethodReference target) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(target);
    call.setLocation(place.getLocation());
    return call;
  }
}
