package io.github.movewright.web.internal.teavm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;

/** Lists a method's code. */
final class Instructions {
  private Instructions() {}

  /** Returns a copy, so that the caller may change the method meanwhile. */
  static List<Instruction> of(MethodHolder method) {
    List<Instruction> all = new ArrayList<>();
    if (method.getProgram() != null) {
      for (BasicBlock block : method.getProgram().getBasicBlocks()) {
        block.forEach(all::add);
      }
    }
    return all;
  }
}
