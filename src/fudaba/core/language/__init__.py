"""The effect language: reading and writing what cards do, in English and Japanese."""
