"""The parts of utils/measure-slips, which docs/diagnostics.md describes."""
