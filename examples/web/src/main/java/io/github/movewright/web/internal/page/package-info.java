/** What runs in the browser. It only draws what the controller displays, and passes input on. */
@NullMarked
package io.github.movewright.web.internal.page;

import org.jspecify.annotations.NullMarked;
