package io.github.movewright.web.internal.teavm;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.classlib.impl.ClasslibSubstitutionPolicy;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.model.transformation.AssertionRemoval;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles a program on the class path to WebAssembly GC. */
public final class WasmCompiler {
  private static final ClassLoader LOADER = WasmCompiler.class.getClassLoader();
  private static final String OUTPUT = "program.wasm";
  private static final int MOST_PROBLEMS_SHOWN = 12;
  private static final int MOST_LINES_OF_A_PROBLEM = 12;

  private final ScriptTable scripts = new ScriptTable();
  private final RefusedCalls refused = new RefusedCalls();

  private WasmCompiler() {}

  /**
   * Compiles a main class.
   *
   * @throws IllegalArgumentException naming the calls, if it needs what a browser lacks
   */
  public static CompiledProgram compile(String mainClass) {
    requireMain(mainClass);
    return new WasmCompiler().build(mainClass);
  }

  private CompiledProgram build(String mainClass) {
    WasmGCTarget target = new WasmGCTarget();
    // Otherwise a null or a bad index would stop the page where Java throws an exception.
    target.setStrict(true);
    // The names of the functions would be a third of the page.
    target.setObfuscated(true);
    ReferenceCache references = new ReferenceCache();
    TeaVM compiler =
        new TeaVMBuilder(target)
            .setClassLoader(LOADER)
            .setResourceProvider(new ClasspathResourceProvider(LOADER))
            .setReferenceCache(references)
            .setClassSource(mendedClasses(references))
            .setStrict(true)
            .setObfuscated(true)
            .build();
    compiler.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    compiler.add(new AssertionRemoval());
    compiler.add(refused);
    compiler.installPlugins();
    compiler.add(new RecordOpener());
    compiler.setEntryPoint(mainClass);
    MemoryBuildTarget output = new MemoryBuildTarget();
    compiler.build(output, OUTPUT);

    List<Problem> problems = compiler.getProblemProvider().getSevereProblems();
    if (!problems.isEmpty()) {
      throw new IllegalArgumentException(
          problems.stream()
              // A refusal says what to do, so it comes before what TeaVM misses behind that call.
              .sorted(
                  Comparator.comparing(problem -> !problem.getText().contains(RefusedCalls.WORDS)))
              .map(problem -> describe(compiler, problem))
              .distinct()
              .limit(MOST_PROBLEMS_SHOWN)
              .collect(Collectors.joining("\n", mainClass + " cannot run in a browser:\n", "")));
    }
    boolean readsResources =
        compiler.getMethods().stream()
            .anyMatch(method -> method.getName().equals("acquireResources"));
    return new CompiledProgram(
        output.getContent(OUTPUT),
        scripts.toScript(),
        readsResources ? PackedResources.of(compiler.getClasses()) : List.of());
  }

  /** Mends each class before TeaVM first optimises it, which would drop an unused division. */
  private ClassHolderSource mendedClasses(ReferenceCache references) {
    JdkSupplements supplements = new JdkSupplements();
    ClassHolderSource classes =
        new ClasspathClassHolderSource(
            new ClasspathResourceProvider(LOADER),
            references,
            DefaultSubstituteClassNameMapping.createWithPolicies(
                List.of(supplements, new ClasslibSubstitutionPolicy())));
    ClassHierarchy hierarchy = new ClassHierarchy(classes);
    return new PreOptimizingClassHolderSource(
        name -> {
          ClassHolder type = classes.get(name);
          if (type != null) {
            supplements.mend(type, hierarchy);
            LanguageRules.mend(type);
            RecordEquality.mend(type, hierarchy);
            scripts.takeFrom(type);
            refused.inspect(type);
          }
          return type;
        });
  }

  private static void requireMain(String name) {
    try {
      Class.forName(name, false, LOADER).getMethod("main", String[].class);
    } catch (ReflectiveOperationException missing) {
      throw new IllegalArgumentException(
          "the class path has no class " + name + " with a public main method", missing);
    }
  }

  private static String describe(TeaVM compiler, Problem problem) {
    DefaultProblemTextConsumer words = new DefaultProblemTextConsumer();
    problem.render(words);
    StringBuilder text = new StringBuilder(words.getText());
    TeaVMProblemRenderer.renderCallStack(
        compiler.getDependencyInfo().getCallGraph(), problem.getLocation(), text);
    return text.toString().lines().limit(MOST_LINES_OF_A_PROBLEM).collect(Collectors.joining("\n"));
  }
}
