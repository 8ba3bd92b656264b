"""Herbalism (本草), by Eros Lin and Liu Xiao (EmperorS4, 2017)."""
