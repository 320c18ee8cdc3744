package io.github.movewright.web.internal.teavm;

import io.github.movewright.web.internal.jdk.Operators;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayElementType;
import org.teavm.model.instructions.ArrayLengthInstruction;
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
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;

/**
 * Turns the instructions that TeaVM compiles against Java's rules into calls of {@link Operators}.
 */
final class LanguageRules {
  private static final MethodReference ABS =
      new MethodReference(Math.class, "abs", int.class, int.class);

  private static final Set<String> UNSIGNED = Set.of("divideUnsigned", "remainderUnsigned");

  private static final Set<String> RANGED = Set.of("fill", "sort", "binarySearch");
  private static final Set<String> FILLING = Set.of("fill", "setAll");

  /**
   * The JDK and the library store nothing of a wrong class, so their loops are spared the check.
   */
  private static final Pattern TRUSTED =
      Pattern.compile("(java|org.teavm|io.github.movewright(?!.web.(?!internal)))\\..*");

  private final MethodHolder method;
  private final boolean isTrusted;

  /** The array that each variable of elements came from. */
  private final Map<Variable, Variable> arrays = new HashMap<>();

  /** Variables that hold a positive constant, which needs no check as a divisor or a length. */
  private final Set<Variable> positive = new HashSet<>();

  private LanguageRules(MethodHolder method) {
    this.method = method;
    boolean fillsCallersArray = isOfArrays(FILLING);
    isTrusted = TRUSTED.matcher(method.getOwnerName()).matches() && !fillsCallersArray;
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
    if (isOfArrays(RANGED)) {
      checkRange();
    }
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
      } else if (instruction instanceof UnwrapArrayInstruction elements) {
        arrays.put(elements.getReceiver(), elements.getArray());
      } else if (instruction instanceof PutElementInstruction store
          && store.getType() == ArrayElementType.OBJECT
          && !isTrusted) {
        checkStore(store);
      } else if (instruction instanceof InvokeInstruction call) {
        mendCall(call);
      }
    }
  }

  private boolean isOfArrays(Set<String> names) {
    return method.getOwnerName().equals("java.util.Arrays") && names.contains(method.getName());
  }

  private void mendCall(InvokeInstruction call) {
    MethodReference target = call.getMethod();
    if (target.equals(ABS) && method.getOwnerName().startsWith("java.util.TemplateCollections")) {
      call.setMethod(new MethodReference(Operators.class, "absOfHash", int.class, int.class));
    } else if (!isTrusted
        && target.getClassName().equals("java.lang.System")
        && target.getName().equals("arraycopy")) {
      call.setMethod(new MethodReference(Operators.class.getName(), target.getDescriptor()));
    } else if (!isTrusted
        && target.getName().equals("toArray")
        && target.getClassName().startsWith("java.")
        && target.parameterCount() > 0) {
      if (call.getReceiver() == null) {
        call.setReceiver(method.getProgram().createVariable());
      }
      InvokeInstruction check =
          call(
              call,
              new MethodReference(Operators.class, "checkStored", Object[].class, void.class));
      check.setArguments(call.getReceiver());
      call.insertNext(check);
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

  private void checkStore(PutElementInstruction store) {
    InvokeInstruction check =
        call(
            store,
            new MethodReference(
                Operators.class,
                "checkStore",
                Object[].class,
                int.class,
                Object.class,
                void.class));
    check.setArguments(arrays.get(store.getArray()), store.getIndex(), store.getValue());
    store.insertPrevious(check);
  }

  /** Begins a method with a check, if it takes an array and a range. */
  private void checkRange() {
    if (method.parameterCount() < 3 || method.parameterType(1) != ValueType.INTEGER) {
      return;
    }
    Program program = method.getProgram();
    Instruction first = program.basicBlockAt(0).getFirstInstruction();
    // TeaVM asks for the length of any array as if it held objects.
    UnwrapArrayInstruction elements = new UnwrapArrayInstruction(ArrayElementType.OBJECT);
    elements.setArray(program.variableAt(1));
    elements.setReceiver(program.createVariable());
    ArrayLengthInstruction length = new ArrayLengthInstruction();
    length.setArray(elements.getReceiver());
    length.setReceiver(program.createVariable());
    InvokeInstruction check =
        call(
            first,
            new MethodReference(
                Operators.class, "checkRange", int.class, int.class, int.class, void.class));
    check.setArguments(length.getReceiver(), program.variableAt(2), program.variableAt(3));
    first.insertPreviousAll(List.of(elements, length, check));
  }

  private static InvokeInstruction call(Instruction place, MethodReference target) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(target);
    call.setLocation(place.getLocation());
    return call;
  }
}
