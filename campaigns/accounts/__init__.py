"""Getting in and being kept out: password resets, second factors, devices and short codes."""
