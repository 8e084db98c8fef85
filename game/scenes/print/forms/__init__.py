"""The four things to print. Each shows only the choices that it needs."""
