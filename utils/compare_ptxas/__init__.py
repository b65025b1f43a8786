"""The parts of utils/compare-ptxas, which docs/comparing.md describes.

Each module imports only those before it: records, module, samples, statement, generator,
mutations, assemblers, report, main.
"""
