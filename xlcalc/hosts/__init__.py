"""The programs that formulas run in. Each adapts the registry, and knows no poker."""
