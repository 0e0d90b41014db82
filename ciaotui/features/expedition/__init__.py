"""expedition"""
