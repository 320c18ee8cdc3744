package io.github.movewright.web.internal.teavm;

import io.github.movewright.design.LevelFormat;
import io.github.movewright.design.LevelPack;
import io.github.movewright.game.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.CallLocation;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/**
 * Turns each call of {@link LevelFormat#resource} into one of {@link LevelFormat#parse} on the
 * file's text. So a page holds the packs that its code names, and no other resource.
 */
public final class PackEmbedder implements ClassHolderTransformer {
  private static final int LONGEST_LINE = 1 << 20;
  private static final MethodReference RESOURCE =
      new MethodReference(LevelFormat.class, "resource", String.class, LevelPack.class);
  private static final MethodReference PARSE =
      new MethodReference(LevelFormat.class, "parse", String.class, LevelPack.class);

  /** For TeaVM, which finds this class by its name. */
  public PackEmbedder() {}

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() != null) {
        transform(method, context);
      }
    }
  }

  private static void transform(MethodHolder method, ClassHolderTransformerContext context) {
    Map<Variable, String> constants = new HashMap<>();
    for (BasicBlock block : method.getProgram().getBasicBlocks()) {
      for (Instruction step : block) {
        if (step instanceof StringConstantInstruction constant) {
          constants.put(constant.getReceiver(), constant.getConstant());
        } else if (step instanceof AssignInstruction copy) {
          constants.put(copy.getReceiver(), constants.get(copy.getAssignee()));
        } else if (step instanceof InvokeInstruction call && call.getMethod().equals(RESOURCE)) {
          String name = constants.get(call.getArguments().get(0));
          try {
            if (name == null) {
              throw new IOException("the name of a pack's resource must be a constant");
            }
            embed(call, textOf(name));
          } catch (IOException fault) {
            CallLocation place = new CallLocation(method.getReference(), call.getLocation());
            context.getDiagnostics().error(place, String.valueOf(fault.getMessage()));
          }
        }
      }
    }
  }

  private static void embed(InvokeInstruction call, String pack) {
    StringConstantInstruction text = new StringConstantInstruction();
    text.setConstant(pack);
    text.setReceiver(call.getProgram().createVariable());
    call.insertPrevious(text);
    call.setMethod(PARSE);
    call.setArguments(text.getReceiver());
  }

  private static String textOf(String name) throws IOException {
    ClassLoader loader = PackEmbedder.class.getClassLoader();
    try (InputStream bytes = loader.getResourceAsStream(name.replaceFirst("^/", ""))) {
      if (bytes == null) {
        throw new IOException("the class path has no resource " + name);
      }
      StringBuilder text = new StringBuilder();
      for (LineReader lines = LineReader.of(bytes, LONGEST_LINE); lines.advance(); ) {
        text.append(lines.line()).append('\n');
      }
      return text.toString();
    }
  }
}
