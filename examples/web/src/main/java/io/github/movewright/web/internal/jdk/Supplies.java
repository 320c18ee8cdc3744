package io.github.movewright.web.internal.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a static method as the body of the JDK's method of the same name. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Supplies {
  /** The JDK's class. Unless its method is static, the first parameter is its {@code this}. */
  Class<?> value();

  /** Whether the JDK's method is static. */
  boolean isStatic() default false;
}
