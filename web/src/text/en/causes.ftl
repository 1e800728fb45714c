### Why the house refused something. Each id is "cause-" and the cause's code.

unknown-cause = That could not be done ({ $code }).
