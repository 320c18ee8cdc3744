package io.github.movewright.benchmarks;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Puts a benchmark of ours into the table, once for each combination of its parameters. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@Repeatable(Row.Rows.class)
public @interface Row {
  /** What is measured. Its parameters take the place of {@code %s}, or else follow a colon. */
  String value();

  /** Benchmarks of the same class to compare with; the fastest of them counts. */
  String[] against() default {};

  /** Whether to add a row for the geometric mean of the ratios. */
  boolean mean() default false;

  /** Several rows of one benchmark. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.METHOD)
  @interface Rows {
    /** The rows. */
    Row[] value();
  }
}
