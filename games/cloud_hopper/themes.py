"""The colours and the light of each level."""

from dataclasses import dataclass

from gridbuild.kit import Vec3


@dataclass(frozen=True)
class Theme:
    zenith: int
    horizon: int
    sunlight: int
    sun_strength: float
    # Where the sun or the moon is seen. The light comes from higher up, so that shadows stay short.
    sun: Vec3
    skylight: int
    bounce: int
    cloud: int
    turf: int
    patch: int
    crag: int
    stone: int
    # The prop that trees have on their trunks.
    crown: str
    leaves: list[int]
    flowers: list[int]
    has_stars: bool = False


THEMES = {
    "morning": Theme(
        zenith=0x2F8FEA,
        horizon=0xC4EBFF,
        sunlight=0xFFF1D6,
        sun_strength=2.0,
        sun=Vec3(-0.6, 0.1, -1),
        skylight=0xC8E4FF,
        bounce=0xE8DCC8,
        cloud=0xFFFFFF,
        turf=0x74C648,
        patch=0x86D352,
        crag=0xC08C5E,
        stone=0xD9D2C3,
        crown="crown",
        leaves=[0x43AD4B, 0x6CC744, 0xFFB3CE],
        flowers=[0xFFFFFF, 0xFF8FB5, 0xFFE45C],
    ),
    "sunset": Theme(
        zenith=0x7A58C0,
        horizon=0xFFBE8F,
        sunlight=0xFFDDB0,
        sun_strength=2.1,
        sun=Vec3(0.45, 0.02, -1),
        skylight=0xC9B2FF,
        bounce=0xFFB08A,
        cloud=0xFFE0D0,
        turf=0x8CC85E,
        patch=0xA4D668,
        crag=0xC8705A,
        stone=0xE3BFA5,
        crown="crown",
        leaves=[0xF2622E, 0xFFB02E, 0xD93F4C],
        flowers=[0xFFFFFF, 0xB98CFF, 0xFF6B4A],
    ),
    "night": Theme(
        zenith=0x0A0F38,
        horizon=0x4A58A8,
        sunlight=0xFFF2E6,
        sun_strength=2.0,
        sun=Vec3(-0.4, 0.05, -1),
        skylight=0x9CA8F0,
        bounce=0x7F78C8,
        cloud=0x7482CC,
        turf=0xCFE0FF,
        patch=0xE4EEFF,
        crag=0xA39CCB,
        stone=0x9FE0F5,
        crown="pine",
        leaves=[0x2FA896, 0x58C4B8, 0xCDE8F2],
        flowers=[0x7DF3FF, 0xD7A6FF],
        has_stars=True,
    ),
}
