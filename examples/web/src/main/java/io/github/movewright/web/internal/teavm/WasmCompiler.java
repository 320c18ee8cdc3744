package io.github.movewright.web.internal.teavm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles a program on the class path to WebAssembly GC. */
public final class WasmCompiler {
  private static final String OUTPUT = "program.wasm";
  private static final int MOST_PROBLEMS_SHOWN = 10;
  private static final int MOST_LINES_OF_A_PROBLEM = 12;

  private WasmCompiler() {}

  /**
   * Returns the module of a main class.
   *
   * @throws IllegalArgumentException naming the calls, if it needs what a browser lacks
   */
  public static byte[] compile(String mainClass) throws IOException {
    requireMain(mainClass);
    Path folder = Files.createTempDirectory("movewright-");
    try {
      TeaVMTool tool = new TeaVMTool();
      tool.setMainClass(mainClass);
      tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
      tool.setTargetDirectory(folder.toFile());
      tool.setTargetFileName(OUTPUT);
      tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
      // Otherwise a null or a bad index would stop the page where Java throws an exception.
      tool.setStrict(true);
      tool.getTransformers().add(JdkSupplements.class.getName());
      tool.getTransformers().add(RecordOpener.class.getName());
      tool.getTransformers().add(PackEmbedder.class.getName());
      tool.generate();
      List<Problem> problems = tool.getProblemProvider().getSevereProblems();
      if (!problems.isEmpty()) {
        throw new IllegalArgumentException(
            problems.stream()
                .limit(MOST_PROBLEMS_SHOWN)
                .map(problem -> describe(tool, problem))
                .collect(Collectors.joining("\n", mainClass + " cannot run in a browser:\n", "")));
      }
      return Files.readAllBytes(folder.resolve(OUTPUT));
    } catch (TeaVMToolException fault) {
      throw new IOException(fault.getMessage(), fault);
    } finally {
      Files.deleteIfExists(folder.resolve(OUTPUT));
      Files.delete(folder);
    }
  }

  private static void requireMain(String name) {
    try {
      Class.forName(name, false, WasmCompiler.class.getClassLoader())
          .getMethod("main", String[].class);
    } catch (ReflectiveOperationException missing) {
      throw new IllegalArgumentException(
          "the class path has no class " + name + " with a public main method", missing);
    }
  }

  private static String describe(TeaVMTool tool, Problem problem) {
    DefaultProblemTextConsumer words = new DefaultProblemTextConsumer();
    problem.render(words);
    StringBuilder text = new StringBuilder(words.getText());
    TeaVMProblemRenderer.renderCallStack(
        tool.getDependencyInfo().getCallGraph(), problem.getLocation(), text);
    return text.toString().lines().limit(MOST_LINES_OF_A_PROBLEM).collect(Collectors.joining("\n"));
  }
}
