# Generated from @types/three 0.188.0 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from typing import Any, Literal, Protocol

from gridbuild import dom, three

__js_exports__: Literal[
    "AmmoPhysics = three/addons/physics/AmmoPhysics.js:AmmoPhysics",
    "JoltPhysics = three/addons/physics/JoltPhysics.js:JoltPhysics",
    "RapierPhysics = three/addons/physics/RapierPhysics.js:RapierPhysics",
]

def AmmoPhysics() -> dom.Promise[AmmoPhysicsObject]: ...

class AmmoPhysicsObject(Protocol):
    def addScene(self, scene: three.Object3D) -> None: ...
    def addMesh(
        self,
        mesh: three.Mesh,
        mass: float = ...,
        restitution: float = ...,
        friction: float = ...,
        linearDamping: float = ...,
        angularDamping: float = ...,
    ) -> None: ...
    def setMeshPosition(self, mesh: three.Mesh, position: three.Vector3 | three._Vec3, index: float = ...) -> None: ...

def JoltPhysics() -> dom.Promise[JoltPhysicsObject]: ...

class JoltPhysicsObject(Protocol):
    def addScene(self, scene: three.Object3D) -> None: ...
    def addMesh(
        self,
        mesh: three.Mesh,
        mass: float = ...,
        restitution: float = ...,
        friction: float = ...,
        linearDamping: float = ...,
        angularDamping: float = ...,
    ) -> None: ...
    def setMeshPosition(self, mesh: three.Mesh, position: three.Vector3Like, index: float = ...) -> None: ...
    def setMeshVelocity(self, mesh: three.Mesh, velocity: three.Vector3Like, index: float = ...) -> None: ...

def RapierPhysics() -> dom.Promise[RapierPhysicsObject]: ...

class RapierPhysicsObject(Protocol):
    RAPIER: _RapierPhysicsObjectRAPIER
    world: Any
    def addScene(self, scene: three.Object3D) -> None: ...
    def addMesh(
        self,
        mesh: three.Mesh,
        mass: float = ...,
        restitution: float = ...,
        friction: float = ...,
        linearDamping: float = ...,
        angularDamping: float = ...,
    ) -> None: ...
    def removeMesh(self, mesh: three.Mesh) -> None: ...
    def setMeshPosition(
        self,
        mesh: three.Mesh,
        position: _RapierPhysicsObjectSetMeshPositionPosition | abc.Mapping[str, Any],
        index: float = ...,
    ) -> None: ...
    def setMeshVelocity(
        self,
        mesh: three.Mesh,
        velocity: _RapierPhysicsObjectSetMeshPositionPosition | abc.Mapping[str, Any],
        index: float = ...,
    ) -> None: ...
    def addHeightfield(
        self,
        mesh: three.Mesh,
        width: float,
        depth: float,
        heights: dom.Float32Array,
        scale: _RapierPhysicsObjectSetMeshPositionPosition | abc.Mapping[str, Any],
    ) -> Any: ...
    def applyImpulse(
        self,
        mesh: three.Mesh,
        impulse: _RapierPhysicsObjectSetMeshPositionPosition | abc.Mapping[str, Any],
        index: float = ...,
    ) -> None: ...

class _RapierPhysicsObjectRAPIER(Protocol):
    default: _RapierPhysicsObjectRAPIERDefault
    def version(self) -> str: ...
    def reserveMemory(self, extraBytesCount: float) -> None: ...
    scratchBuffer: dom.Float32Array
    Vector3: Any
    VectorOps: Any
    Quaternion: Any
    RotationOps: Any
    SdpMatrix3: Any
    SdpMatrix3Ops: Any
    RigidBodyType: _RapierPhysicsObjectRAPIERDefaultRigidBodyType
    RigidBody: Any
    RigidBodyDesc: Any
    RigidBodySet: Any
    IntegrationParameters: Any
    JointType: _RapierPhysicsObjectRAPIERDefaultJointType
    MotorModel: _RapierPhysicsObjectRAPIERDefaultMotorModel
    JointAxis: _RapierPhysicsObjectRAPIERDefaultJointAxis
    JointAxesMask: _RapierPhysicsObjectRAPIERDefaultJointAxis
    ImpulseJoint: Any
    UnitImpulseJoint: Any
    FixedImpulseJoint: Any
    RopeImpulseJoint: Any
    SpringImpulseJoint: Any
    PrismaticImpulseJoint: Any
    RevoluteImpulseJoint: Any
    GenericImpulseJoint: Any
    SphericalImpulseJoint: Any
    JointData: Any
    ImpulseJointSet: Any
    MultibodyJoint: Any
    UnitMultibodyJoint: Any
    FixedMultibodyJoint: Any
    PrismaticMultibodyJoint: Any
    RevoluteMultibodyJoint: Any
    SphericalMultibodyJoint: Any
    MultibodyJointSet: Any
    CoefficientCombineRule: _RapierPhysicsObjectRAPIERDefaultCoefficientCombineRule
    CCDSolver: Any
    IslandManager: Any
    SoftBodyCellModel: _RapierPhysicsObjectRAPIERDefaultSoftBodyCellModel
    SoftEdgePlasticFlow: _RapierPhysicsObjectRAPIERDefaultSoftEdgePlasticFlow
    SoftBodySolver: _RapierPhysicsObjectRAPIERDefaultSoftBodySolver
    SoftPatchConstraints: _RapierPhysicsObjectRAPIERDefaultSoftPatchConstraints
    SoftRecoverySettings: Any
    SoftMeshBindingMode: _RapierPhysicsObjectRAPIERDefaultSoftMeshBindingMode
    SoftMeshBinding: Any
    SoftBodyMaterial: Any
    SoftBody: Any
    SoftBodyDesc: Any
    SoftBodyTearEvent: Any
    SoftBodySet: Any
    BroadPhase: Any
    NarrowPhase: Any
    TempContactManifold: Any
    Shape: Any
    ShapeType: _RapierPhysicsObjectRAPIERDefaultShapeType
    HeightFieldFlags: _RapierPhysicsObjectRAPIERDefaultHeightFieldFlags
    PolylineFlags: _RapierPhysicsObjectRAPIERDefaultPolylineFlags
    CompoundFlags: _RapierPhysicsObjectRAPIERDefaultHeightFieldFlags
    TriMeshFlags: _RapierPhysicsObjectRAPIERDefaultTriMeshFlags
    Ball: Any
    HalfSpace: Any
    Cuboid: Any
    RoundCuboid: Any
    Capsule: Any
    Segment: Any
    Triangle: Any
    RoundTriangle: Any
    Polyline: Any
    Voxels: Any
    Compound: Any
    TriMesh: Any
    ConvexPolyhedron: Any
    RoundConvexPolyhedron: Any
    Heightfield: Any
    Cylinder: Any
    RoundCylinder: Any
    Cone: Any
    RoundCone: Any
    ActiveCollisionTypes: _RapierPhysicsObjectRAPIERDefaultActiveCollisionTypes
    Collider: Any
    MassPropsMode: _RapierPhysicsObjectRAPIERDefaultMassPropsMode
    ColliderDesc: Any
    ColliderSet: Any
    FeatureType: _RapierPhysicsObjectRAPIERDefaultFeatureType
    Ray: Any
    RayIntersection: Any
    RayColliderIntersection: Any
    RayColliderHit: Any
    PointProjection: Any
    PointColliderProjection: Any
    ShapeCastHit: Any
    ColliderShapeCastHit: Any
    ShapeContact: Any
    World: Any
    PhysicsPipeline: Any
    SerializationPipeline: Any
    ActiveEvents: _RapierPhysicsObjectRAPIERDefaultActiveEvents
    TempContactForceEvent: Any
    EventQueue: Any
    ActiveHooks: _RapierPhysicsObjectRAPIERDefaultActiveHooks
    SolverFlags: _RapierPhysicsObjectRAPIERDefaultSolverFlags
    DebugRenderBuffers: Any
    DebugRenderPipeline: Any
    QueryFilterFlags: _RapierPhysicsObjectRAPIERDefaultQueryFilterFlags
    def init(self) -> dom.Promise[None]: ...
    CharacterCollision: Any
    KinematicCharacterController: Any
    PidAxesMask: _RapierPhysicsObjectRAPIERDefaultPidAxesMask
    PidController: Any
    DynamicRayCastVehicleController: Any

class _RapierPhysicsObjectRAPIERDefault(Protocol):
    def version(self) -> str: ...
    def reserveMemory(self, extraBytesCount: float) -> None: ...
    scratchBuffer: dom.Float32Array
    Vector3: Any
    VectorOps: Any
    Quaternion: Any
    RotationOps: Any
    SdpMatrix3: Any
    SdpMatrix3Ops: Any
    RigidBodyType: _RapierPhysicsObjectRAPIERDefaultRigidBodyType
    RigidBody: Any
    RigidBodyDesc: Any
    RigidBodySet: Any
    IntegrationParameters: Any
    JointType: _RapierPhysicsObjectRAPIERDefaultJointType
    MotorModel: _RapierPhysicsObjectRAPIERDefaultMotorModel
    JointAxis: _RapierPhysicsObjectRAPIERDefaultJointAxis
    JointAxesMask: _RapierPhysicsObjectRAPIERDefaultJointAxis
    ImpulseJoint: Any
    UnitImpulseJoint: Any
    FixedImpulseJoint: Any
    RopeImpulseJoint: Any
    SpringImpulseJoint: Any
    PrismaticImpulseJoint: Any
    RevoluteImpulseJoint: Any
    GenericImpulseJoint: Any
    SphericalImpulseJoint: Any
    JointData: Any
    ImpulseJointSet: Any
    MultibodyJoint: Any
    UnitMultibodyJoint: Any
    FixedMultibodyJoint: Any
    PrismaticMultibodyJoint: Any
    RevoluteMultibodyJoint: Any
    SphericalMultibodyJoint: Any
    MultibodyJointSet: Any
    CoefficientCombineRule: _RapierPhysicsObjectRAPIERDefaultCoefficientCombineRule
    CCDSolver: Any
    IslandManager: Any
    SoftBodyCellModel: _RapierPhysicsObjectRAPIERDefaultSoftBodyCellModel
    SoftEdgePlasticFlow: _RapierPhysicsObjectRAPIERDefaultSoftEdgePlasticFlow
    SoftBodySolver: _RapierPhysicsObjectRAPIERDefaultSoftBodySolver
    SoftPatchConstraints: _RapierPhysicsObjectRAPIERDefaultSoftPatchConstraints
    SoftRecoverySettings: Any
    SoftMeshBindingMode: _RapierPhysicsObjectRAPIERDefaultSoftMeshBindingMode
    SoftMeshBinding: Any
    SoftBodyMaterial: Any
    SoftBody: Any
    SoftBodyDesc: Any
    SoftBodyTearEvent: Any
    SoftBodySet: Any
    BroadPhase: Any
    NarrowPhase: Any
    TempContactManifold: Any
    Shape: Any
    ShapeType: _RapierPhysicsObjectRAPIERDefaultShapeType
    HeightFieldFlags: _RapierPhysicsObjectRAPIERDefaultHeightFieldFlags
    PolylineFlags: _RapierPhysicsObjectRAPIERDefaultPolylineFlags
    CompoundFlags: _RapierPhysicsObjectRAPIERDefaultHeightFieldFlags
    TriMeshFlags: _RapierPhysicsObjectRAPIERDefaultTriMeshFlags
    Ball: Any
    HalfSpace: Any
    Cuboid: Any
    RoundCuboid: Any
    Capsule: Any
    Segment: Any
    Triangle: Any
    RoundTriangle: Any
    Polyline: Any
    Voxels: Any
    Compound: Any
    TriMesh: Any
    ConvexPolyhedron: Any
    RoundConvexPolyhedron: Any
    Heightfield: Any
    Cylinder: Any
    RoundCylinder: Any
    Cone: Any
    RoundCone: Any
    ActiveCollisionTypes: _RapierPhysicsObjectRAPIERDefaultActiveCollisionTypes
    Collider: Any
    MassPropsMode: _RapierPhysicsObjectRAPIERDefaultMassPropsMode
    ColliderDesc: Any
    ColliderSet: Any
    FeatureType: _RapierPhysicsObjectRAPIERDefaultFeatureType
    Ray: Any
    RayIntersection: Any
    RayColliderIntersection: Any
    RayColliderHit: Any
    PointProjection: Any
    PointColliderProjection: Any
    ShapeCastHit: Any
    ColliderShapeCastHit: Any
    ShapeContact: Any
    World: Any
    PhysicsPipeline: Any
    SerializationPipeline: Any
    ActiveEvents: _RapierPhysicsObjectRAPIERDefaultActiveEvents
    TempContactForceEvent: Any
    EventQueue: Any
    ActiveHooks: _RapierPhysicsObjectRAPIERDefaultActiveHooks
    SolverFlags: _RapierPhysicsObjectRAPIERDefaultSolverFlags
    DebugRenderBuffers: Any
    DebugRenderPipeline: Any
    QueryFilterFlags: _RapierPhysicsObjectRAPIERDefaultQueryFilterFlags
    def init(self) -> dom.Promise[None]: ...
    CharacterCollision: Any
    KinematicCharacterController: Any
    PidAxesMask: _RapierPhysicsObjectRAPIERDefaultPidAxesMask
    PidController: Any
    DynamicRayCastVehicleController: Any

class _RapierPhysicsObjectRAPIERDefaultActiveCollisionTypes(Protocol):
    DYNAMIC_DYNAMIC: int
    DYNAMIC_KINEMATIC: int
    DYNAMIC_FIXED: int
    KINEMATIC_KINEMATIC: int
    KINEMATIC_FIXED: int
    FIXED_FIXED: int
    DEFAULT: int
    ALL: int

class _RapierPhysicsObjectRAPIERDefaultActiveEvents(Protocol):
    NONE: int
    COLLISION_EVENTS: int
    CONTACT_FORCE_EVENTS: int

class _RapierPhysicsObjectRAPIERDefaultActiveHooks(Protocol):
    NONE: int
    FILTER_CONTACT_PAIRS: int
    FILTER_INTERSECTION_PAIRS: int

class _RapierPhysicsObjectRAPIERDefaultCoefficientCombineRule(Protocol):
    Average: int
    Min: int
    Multiply: int
    Max: int

class _RapierPhysicsObjectRAPIERDefaultFeatureType(Protocol):
    Vertex: int
    Edge: int
    Face: int
    Unknown: int

class _RapierPhysicsObjectRAPIERDefaultHeightFieldFlags(Protocol):
    FIX_INTERNAL_EDGES: int

class _RapierPhysicsObjectRAPIERDefaultJointAxis(Protocol):
    LinX: int
    LinY: int
    LinZ: int
    AngX: int
    AngY: int
    AngZ: int

class _RapierPhysicsObjectRAPIERDefaultJointType(Protocol):
    Revolute: int
    Fixed: int
    Prismatic: int
    Rope: int
    Spring: int
    Spherical: int
    Generic: int

class _RapierPhysicsObjectRAPIERDefaultMassPropsMode(Protocol):
    Density: int
    Mass: int
    MassProps: int

class _RapierPhysicsObjectRAPIERDefaultMotorModel(Protocol):
    AccelerationBased: int
    ForceBased: int

class _RapierPhysicsObjectRAPIERDefaultPidAxesMask(Protocol):
    None_: int
    LinX: int
    LinY: int
    LinZ: int
    AngX: int
    AngY: int
    AngZ: int
    AllLin: int
    AllAng: int
    All: int

class _RapierPhysicsObjectRAPIERDefaultPolylineFlags(Protocol):
    DEFORMABLE: int

class _RapierPhysicsObjectRAPIERDefaultQueryFilterFlags(Protocol):
    EXCLUDE_FIXED: int
    EXCLUDE_KINEMATIC: int
    EXCLUDE_DYNAMIC: int
    EXCLUDE_SENSORS: int
    EXCLUDE_SOLIDS: int
    ONLY_DYNAMIC: int
    ONLY_KINEMATIC: int
    ONLY_FIXED: int

class _RapierPhysicsObjectRAPIERDefaultRigidBodyType(Protocol):
    Dynamic: int
    Fixed: int
    KinematicPositionBased: int
    KinematicVelocityBased: int
    SoftFrame: int

class _RapierPhysicsObjectRAPIERDefaultShapeType(Protocol):
    Ball: int
    Cuboid: int
    Capsule: int
    Segment: int
    Polyline: int
    Triangle: int
    TriMesh: int
    HeightField: int
    Compound: int
    ConvexPolyhedron: int
    Cylinder: int
    Cone: int
    RoundCuboid: int
    RoundTriangle: int
    RoundCylinder: int
    RoundCone: int
    RoundConvexPolyhedron: int
    HalfSpace: int
    Voxels: int

class _RapierPhysicsObjectRAPIERDefaultSoftBodyCellModel(Protocol):
    Volume: int
    Corotational: int
    NeoHookean: int

class _RapierPhysicsObjectRAPIERDefaultSoftBodySolver(Protocol):
    Constraints: int
    Fem: int

class _RapierPhysicsObjectRAPIERDefaultSoftEdgePlasticFlow(Protocol):
    Both: int
    Compression: int
    Tension: int

class _RapierPhysicsObjectRAPIERDefaultSoftMeshBindingMode(Protocol):
    Direct: int
    DirectByPosition: int
    Skinned: int

class _RapierPhysicsObjectRAPIERDefaultSoftPatchConstraints(Protocol):
    Keep: int
    StandDown: int
    AlongNormal: int

class _RapierPhysicsObjectRAPIERDefaultSolverFlags(Protocol):
    EMPTY: int
    COMPUTE_IMPULSE: int

class _RapierPhysicsObjectRAPIERDefaultTriMeshFlags(Protocol):
    DELETE_BAD_TOPOLOGY_TRIANGLES: int
    ORIENTED: int
    MERGE_DUPLICATE_VERTICES: int
    DELETE_DEGENERATE_TRIANGLES: int
    DELETE_DUPLICATE_TRIANGLES: int
    FIX_INTERNAL_EDGES: int
    DEFORMABLE: int
    FIX_INTERNAL_EDGES_TWO_SIDED: int

class _RapierPhysicsObjectSetMeshPositionPosition(Protocol):
    x: float
    y: float
    z: float
